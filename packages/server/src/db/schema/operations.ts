interface Node {
  id: string;
  host: string;
  version: string;
  sockets: number;
}

interface Notice {
  id: string;
  text: string;
  until: number;
}

export interface OperationsViews {
  'operations.nodes': Node & { startedAt: number; seenAt: number };
  'operations.stoppages': { id: number; cause: 'maintenance' | 'outage'; startedAt: number; endedAt: number | null };
}

export interface OperationsProcedures {
  'operations.beat': {
    args: { node: Node; gapMs: number; aliveMs: number; fromId: number };
    result: {
      stoppages: { id: number; message: string; startedAt: number; endedAt: number | null }[];
      notice: Notice | null;
      nodeIds: string[];
    };
  };
  'operations.setMaintenance': { args: { message: string | null; now: number }; result: null };
  'operations.setNotice': { args: { notice: Notice | null }; result: null };
  'operations.removeNode': { args: { id: string }; result: null };
  'operations.cleanUp': { args: { nodesBefore: number; stoppagesBefore: number }; result: null };
}
