/** All are light, so that they show on the night sky and carry dark text. */
const first = [
  '#ffc857',
  '#5cc8ff',
  '#ff7d8c',
  '#6fe3a1',
  '#c9a0ff',
  '#ff9f55',
  '#f5a3e0',
  '#c3e75a',
  '#62e6e0',
  '#9fb0ff',
];
const goldenAngle = 137.5;

export const night = '#0a0f22';
export const starlight = '#f3ecdc';
export const alarm = '#ff8f7a';

export function colourOf(seat: number | null): string {
  if (seat === null) return '#aab3cc';
  return first[seat] ?? `hsl(${(seat * goldenAngle) % 360} ${seat % 2 ? 55 : 90}% ${seat % 3 ? 72 : 82}%)`;
}
