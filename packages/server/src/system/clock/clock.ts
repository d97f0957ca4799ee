export type Cancel = () => void;

export interface Clock {
  /** Whole milliseconds since the epoch, by the database's clock. Never runs backwards. */
  now(): number;
  /** Runs `action` once, after a delay of any length. */
  after(delayMs: number, action: () => void): Cancel;
}
