interface Counts {
  at: number;
  through: number;
  moves: number;
  errors: number;
  latencies: readonly number[];
}

export interface MetricsViews {
  'metrics.points': Counts & { stepMs: number; players: number | null; matches: number | null };
  'metrics.gauges': { players: number; sockets: number; matches: number };
}

export interface MetricsProcedures {
  'metrics.record': {
    args: {
      node: string;
      samples: readonly (Counts & { seq: number })[];
      steps: readonly number[];
      sockets: number;
      playerIds: readonly string[];
      now: number;
    };
    result: null;
  };
  'metrics.prune': { args: { before: number }; result: null };
}
