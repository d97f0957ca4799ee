interface Waiting {
  readonly playerId: string;
  readonly game: string;
  readonly rating: number;
}

/**
 * Goes through the tickets from the longest wait down, and gives each the nearest in rating within its window.
 * A player with several tickets is paired once.
 */
export function makePairs<Ticket extends Waiting>(
  tickets: readonly Ticket[],
  windowOf: (ticket: Ticket) => number,
): [Ticket, Ticket][] {
  const paired = new Set<string>();
  const pairs: [Ticket, Ticket][] = [];
  for (const ticket of tickets) {
    if (paired.has(ticket.playerId)) continue;
    let nearest: Ticket | undefined;
    let reach = windowOf(ticket);
    for (const other of tickets) {
      const gap = Math.abs(other.rating - ticket.rating);
      if (other.game !== ticket.game || other.playerId === ticket.playerId || paired.has(other.playerId)) continue;
      if (nearest ? gap < reach : gap <= reach) [nearest, reach] = [other, gap];
    }
    if (!nearest) continue;
    paired.add(ticket.playerId).add(nearest.playerId);
    pairs.push([ticket, nearest]);
  }
  return pairs;
}
