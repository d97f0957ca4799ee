export interface BusProcedures {
  'bus.publish': { args: { channel: string; payloads: readonly string[] }; result: number };
}
