import type { BoardModule } from '@parlour/board-kit/contract.ts';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Contest, roundName } from '../contest/names.ts';
import { type GameListing, useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { WithGame } from '../table/with-game.tsx';
import { Clock } from './clock.tsx';
import { Frame } from './frame.tsx';
import { useShow } from './show.ts';
import { Side } from './side.tsx';
import { mostSlots, nextSlots, resultMs, type Slot } from './slots.ts';
import { Tile } from './tile.tsx';
import { useSecondsLeft, useSteps } from './timing.ts';
import './play.css';

/** In an arena another table will soon want the place. */
const arenaKeepMs = 20_000;

/** A round, an arena or a race under way. */
export function Play({ contest }: { contest: Contest }): VNode {
  const { t } = useTranslation();
  const { speakers } = useShow();
  const { format, endsAt, round, game } = contest;
  const listing = useFindGame()(game);
  const isTimeUp = useSecondsLeft(endsAt ?? 0) === 0;
  const hasRounds = format !== 'table' && format !== 'arena';
  const timedSay = format !== 'arena' ? 'screen.say.race' : isTimeUp ? 'screen.say.timeUp' : 'screen.say.arena';
  const isOver = contest.status !== 'playing' || contest.nextRound !== null;
  useEffect(() => speakers.play('start'), []);

  return (
    <Frame
      contest={contest}
      title={hasRounds ? roundName(contest, round, t) : listing ? t(listing.name) : game}
      clock={endsAt !== null && <Clock until={endsAt} label={t('screen.timeLeft')} main />}
      say={isOver ? 'screen.say.over' : endsAt === null ? 'screen.say.play' : timedSay}
    >
      <WithGame id={game}>{(loaded) => <Tables contest={contest} {...loaded} />}</WithGame>
    </Frame>
  );
}

function Tables({ contest, ...board }: { contest: Contest; listing: GameListing; game: BoardModule }): VNode {
  const { t } = useTranslation();
  const { slots, noteMove } = useSlots(contest);
  const alone = slots.length === 1;
  const { format, matches, results, endsAt } = contest;
  // Where the tables on show are the whole contest, a list beside them would add nothing.
  const tellsAll = alone || (format === 'table' && matches.length + results.length <= mostSlots);
  return (
    <>
      <div class="screen-tables" data-count={slots.length}>
        {slots.map(({ matchId }) => (
          <Tile key={matchId} matchId={matchId} alone={alone} onMove={noteMove} {...board} />
        ))}
        {slots.length === 0 && <p class="screen-waiting table-top">{t('screen.pairing')}</p>}
      </div>
      {(!tellsAll || endsAt !== null) && <Side contest={contest} />}
    </>
  );
}

/** The tables on show. The leaders' come first. */
function useSlots({ matches, standings, format }: Contest): { slots: readonly Slot[]; noteMove(id: string): void } {
  const state = useRef({ slots: [] as readonly Slot[], seenAt: new Map<string, number>() }).current;
  useSteps(1000);
  const ranks = new Map(standings.map(({ playerId, rank }) => [playerId, rank]));
  const live = matches
    .map(({ matchId, playerIds }) => ({ matchId, rank: Math.min(...playerIds.map((id) => ranks.get(id) ?? 0)) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ matchId }) => matchId);

  const { seenAt } = state;
  const now = performance.now();
  state.slots = nextSlots(state.slots, { live, seenAt, now, keepMs: format === 'arena' ? arenaKeepMs : resultMs });
  for (const { matchId, since } of state.slots) if (since === now) seenAt.set(matchId, now);
  return { slots: state.slots, noteMove: (id) => void seenAt.set(id, performance.now()) };
}
