type Outcome = 'succeeded' | 'failed' | 'timed_out' | 'interrupted';

export interface TickerViews {
  'ticker.tasks': {
    name: string;
    paused: boolean;
    requests: number;
    claimedRequests: number;
    leaseUntil: number | null;
    lastRunAt: number | null;
    lastDurationMs: number | null;
    lastOutcome: Outcome | null;
    lastError: string | null;
  };
}

export interface TickerProcedures {
  'ticker.claim': {
    args: {
      slots: readonly { name: string; slot: number; runsAtOnce: boolean }[];
      runId: string;
      leaseUntil: number;
      now: number;
    };
    result: Record<string, 'claimed' | 'held' | 'paused' | 'done'>;
  };
  'ticker.setPaused': { args: { name: string; paused: boolean }; result: 'stored' };
  'ticker.requestRun': { args: { name: string }; result: 'stored' };
  'ticker.renew': { args: { name: string; runId: string; leaseUntil: number }; result: 'renewed' | 'lost' };
  'ticker.report': {
    args: {
      name: string;
      startedAt: number;
      durationMs: number;
      outcome: Outcome;
      error: string | null;
      releaseRunId: string | null;
    };
    result: 'stored';
  };
}
