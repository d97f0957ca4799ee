/** Null stands for the default. */
type Stored = number | boolean | null;

interface Setting {
  name: string;
  value: Stored;
  version: number;
  changedBy: string;
  changedAt: number;
}

export interface ConstantsViews {
  'constants.settings': Setting;
  'constants.changes': {
    id: number;
    changedBy: string;
    changedAt: number;
    edits: readonly { name: string; previous: Stored; value: Stored }[];
  };
  'constants.edits': { changeId: number; name: string };
}

export interface ConstantsProcedures {
  'constants.set': {
    args: { edits: readonly { name: string; value: Stored; version?: number }[]; actor: string; now: number };
    result: { conflicts: string[]; settings: Setting[] };
  };
}
