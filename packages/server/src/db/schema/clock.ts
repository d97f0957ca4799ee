export interface ClockViews {
  'clock.readings': { now: number };
}
