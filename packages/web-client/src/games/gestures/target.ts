/** Each opponent beaten is a point, so this keeps a game about as many rounds long at any table. */
export function usualTarget(seats: number): number {
  return 3 * (seats - 1);
}
