export interface ConstantsViews {
  'constants.overrides': { name: string; value: unknown; changedBy: string; changedAt: number };
}

export interface ConstantsProcedures {
  'constants.set': {
    args: { changes: readonly { name: string; value: number | boolean | null }[]; actor: string; now: number };
    result: 'stored';
  };
}
