import type { VNode } from 'preact';
import { countsFor, matching } from '../bids.ts';
import type { Bid, Hand } from '../schemas.ts';
import { CrownShape, CupShape, Die, DieShape } from './art.tsx';
import type { Tally } from './tally.ts';
import { type Table, winnersOf, wordBid } from './words.ts';

interface PlacesProps {
  readonly host: Table;
  readonly tally: Tally;
}

/** Where each die of a hand lies on its mat: three in front, and the rest behind. */
function spotOf(place: number, size: number): string {
  const [row, inRow, across] = place < 3 ? [0, Math.min(size, 3), place] : [1, size - 3, place - 3];
  const x = 50 + (across - (inRow - 1) / 2) * 31;
  return `translate(${x} ${84 - row * 31}) rotate(${((place * 7) % 5) * 3 - 6}) scale(1.15)`;
}

/** A bid, as a number and a die. */
export function BidMark({ bid, t }: { bid: Bid; t: Table['t'] }): VNode {
  return (
    <span class="dice-bid" role="img" aria-label={wordBid({ t }, bid)}>
      {bid.count}
      <small>×</small>
      <Die face={bid.face} />
    </span>
  );
}

/** Everyone's cup, in the order of play. */
export function Places({ host, tally }: PlacesProps): VNode {
  const seats = host.view.counts.length;
  const rows = seats > 3 ? 2 : 1;
  const layout = { '--seats': seats, '--rows': rows, '--columns': Math.ceil(seats / rows) };
  return (
    <ul class="dice-places" aria-label={host.t('places.title')} style={layout}>
      {host.view.counts.map((_, seat) => (
        <Place key={seat} host={host} tally={tally} seat={seat} />
      ))}
    </ul>
  );
}

function Place({ host, tally, seat }: PlacesProps & { seat: number }): VNode {
  const { view, result, t } = host;
  const { call, bids, hands, round } = view;
  const hand = hands?.[seat] ?? [];
  const isCounting = call !== null && !tally.isDone;
  const count = isCounting ? hand.length : (view.counts[seat] ?? 0);
  const rank = isCounting ? undefined : result?.ranks[seat];
  const hasWon = !isCounting && winnersOf(host).includes(seat);
  const said = bids.findLast((made) => made.seat === seat);
  const isStanding = said === bids.at(-1);
  const hasLost = !isCounting && call?.loser === seat;

  return (
    <li
      class="dice-place"
      style={{ '--outward': ((2 * seat) / (view.counts.length - 1) - 1) ** 2 }}
      data-lit={host.over ? hasWon : view.toMove === seat}
      data-lifted={hand.length > 0}
      data-out={count === 0 && hand.length === 0}
      data-lost={hasLost}
    >
      <div class="dice-name" ref={(element) => void (element && host.drawPlayer(element, seat, t('places.you')))} />
      <div class="dice-spot">
        <svg
          key={round}
          viewBox="0 0 100 110"
          role="img"
          aria-label={hand.length > 0 ? t('places.shows', { dice: hand.join(', ') }) : t('places.count', { count })}
        >
          {hasWon && (
            <g transform="translate(50 60)">
              <circle class="dice-rays" r="34" pathLength={24} />
            </g>
          )}
          <ellipse class="dice-mat" cx="50" cy="90" rx="49" ry="18" />
          <Shown host={host} tally={tally} seat={seat} hand={hand} />
          <g class="dice-cup">
            <g>
              <CupShape seat={seat} count={count} label={hand.length > 0 || count === 0 ? '' : count} />
            </g>
          </g>
          {hasWon && (
            <g transform={hand.length > 0 ? 'translate(66 30) rotate(10) scale(1.2)' : 'translate(50 24)'}>
              <g class="dice-crown">
                <CrownShape />
              </g>
            </g>
          )}
        </svg>
        {rank === undefined && call?.caller === seat && <p class="dice-speech dice-liar">{t('move.call')}</p>}
        {rank === undefined && said && (!call || isStanding) && (
          <p key={bids.indexOf(said)} class="dice-speech" data-standing={isStanding}>
            <BidMark bid={said} t={t} />
          </p>
        )}
        {rank !== undefined && !hasWon && <p class="dice-speech">{t('places.rank', { rank })}</p>}
        {hasLost && (
          <p class="dice-loss" aria-hidden="true">
            −1
          </p>
        )}
        {!hands && !host.over && count > 0 && view.away.includes(seat) && <p class="dice-away">{t('places.away')}</p>}
      </div>
    </li>
  );
}

/** The dice under a lifted cup. Those that count for a called bid light up in order, round the table. */
function Shown({ host: { view }, tally, seat, hand }: PlacesProps & { seat: number; hand: Hand }): VNode {
  const { call, bid, hands, onesWild } = view;
  const earlier = hands?.slice(0, seat).flat() ?? [];

  function lookOf(face: number, place: number): string | undefined {
    if (!call || !bid) return undefined;
    if (!countsFor(face, bid.face, onesWild)) return tally.isDone ? 'idle' : undefined;
    return matching([...earlier, ...hand.slice(0, place)], bid.face, onesWild) < tally.counted ? 'counted' : undefined;
  }

  return (
    <g>
      {hand.map((face, place) => (
        <g key={place} transform={spotOf(place, hand.length)}>
          <g class="dice-shown" data-look={lookOf(face, place)}>
            <DieShape face={face} />
          </g>
        </g>
      ))}
    </g>
  );
}
