interface EntryFields {
  at: number;
  level: number;
  message: string;
  component: string | null;
  request: string | null;
  player: string | null;
  match: string | null;
  details: Record<string, unknown>;
}

export interface LogsViews {
  'logs.entries': EntryFields & { id: number; node: string };
  'logs.components': { name: string };
  'logs.digests': { throughId: number; sentAt: number | null };
  'logs.newErrors': {
    component: string | null;
    message: string;
    example: string | null;
    count: number;
    lastId: number;
  };
}

export interface LogsProcedures {
  'logs.append': { args: { node: string; entries: readonly (EntryFields & { seq: number })[] }; result: null };
  'logs.prune': { args: { before: number; keep: number; limit: number }; result: number };
  'logs.sendDigest': {
    args: { afterId: number; throughId: number; mails: readonly object[]; now: number };
    result: 'queued' | 'overtaken';
  };
}
