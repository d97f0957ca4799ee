// How the game stands, in sentences: for the heading, and for screen readers.
import type { Host } from 'parlour/board';
import type { Bid, Call, LiarsDiceMove, LiarsDiceView } from '../schemas.ts';

export type Table = Host<LiarsDiceView, LiarsDiceMove>;

/** A message about a seat, which has a form for the viewer's own. */
export function about({ t, seat: own, names }: Table, key: string, seat: number, values = {}): string {
  return t(key, { who: seat === own ? 'you' : 'other', name: names[seat] ?? '', ...values });
}

export function wordBid({ t }: Pick<Table, 't'>, { count, face }: Bid): string {
  return t(`faces.${face}`, { count });
}

export function wordVerdict(host: Table, { loser }: Call): string {
  const wasLast = host.view.hands?.[loser]?.length === 1;
  return about(host, wasLast ? 'call.out' : 'call.loses', loser);
}

export function winnersOf({ result }: Table): number[] {
  return result?.ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : [])) ?? [];
}

export function wordEnding(host: Table): string {
  const [winner, ...others] = winnersOf(host);
  if (winner === undefined) return host.t('end.stopped');
  return others.length === 0 ? about(host, 'end.won', winner) : host.t('end.shared');
}

export function announce(before: LiarsDiceView, host: Table): string[] {
  const { view, seat, t } = host;
  const { call, bid } = view;
  const isNewRound = view.round !== before.round;
  const left = view.out.filter((gone) => !before.out.includes(gone) && gone !== call?.loser);
  const said = left.map((gone) => about(host, 'say.left', gone));
  if (isNewRound) said.push(t('round.number', { round: view.round }));
  if (isNewRound && view.dice.length > 0) said.push(t('hand.are', { dice: view.dice.join(', ') }));
  for (const made of view.bids.slice(isNewRound ? 0 : before.bids.length)) {
    said.push(about(host, 'say.bid', made.seat, { bid: wordBid(host, made) }));
  }
  if (call && bid && (isNewRound || !before.call)) {
    const found = t('say.found', { found: wordBid(host, { ...bid, count: call.found }) });
    said.push(about(host, 'call.made', call.caller), found, wordVerdict(host, call));
  }
  if (host.over) return [...said, wordEnding(host)];
  return seat !== null && view.toMove === seat && said.length > 0 ? [...said, t('say.yourTurn')] : said;
}
