export interface Time {
  now(): number;
}

export function pingHandlers(clock: Time): { ping(): { now: number } } {
  return { ping: () => ({ now: clock.now() }) };
}
