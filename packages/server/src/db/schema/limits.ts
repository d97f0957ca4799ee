export interface LimitsProcedures {
  'limits.charge': {
    args: { key: string; tokens: number; allowance: number; periodMs: number; now: number };
    result: number;
  };
  'limits.cleanUp': { args: { now: number }; result: null };
}
