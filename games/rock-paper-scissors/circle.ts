/** Gestures in order round a circle of odd length. Each beats the half that comes before it. */
export type Circle = readonly string[];

export const circles = {
  'rock-paper-scissors': ['rock', 'paper', 'scissors'],
  'rock-paper-scissors-lizard-spock': ['rock', 'spock', 'paper', 'lizard', 'scissors'],
  'shield-lunge-counter': ['shield', 'counter', 'lunge'],
} as const satisfies Record<string, Circle>;

export type GestureGameId = keyof typeof circles;
export type Gesture = (typeof circles)[GestureGameId][number];

/** Whether the gesture at place `a` beats the one at place `b`, on a circle of `size`. */
export function beats(size: number, a: number, b: number): boolean {
  const lead = (((a - b) % size) + size) % size;
  return lead >= 1 && lead <= (size - 1) / 2;
}

export const maxPointsToWin = 500;

/** Any gesture may be thrown at any time. */
export function throwsOf(circle: readonly Gesture[]): { gesture: Gesture }[] {
  return circle.map((gesture) => ({ gesture }));
}
