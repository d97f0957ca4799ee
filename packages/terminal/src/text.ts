import type { Match } from '@parlour/protocol/client';

const lists = new Intl.ListFormat('en-GB');

/** Text from the network, without what a terminal would obey: escapes, line breaks and changes of direction. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

export function nameAt({ players }: Match, seat: number): string {
  const player = players[seat];
  if (player?.level) return `the computer (${plain(player.level)})`;
  return plain(player?.name || 'someone');
}

export function namesAt(match: Match, seats: readonly number[]): string {
  return lists.format(seats.map((seat) => (seat === match.seat ? 'you' : nameAt(match, seat))));
}

export function capitalised(text: string): string {
  return text.replace(/^(you|the computer|someone)\b/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}
