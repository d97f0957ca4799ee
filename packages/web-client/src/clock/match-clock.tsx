import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { isViewersTurn } from '../table/standing.ts';
import { IdleClock } from './idle-clock.tsx';
import { TurnClock } from './turn-clock.tsx';

/** Whichever time runs in this turn: the rules' own timer, the table's clock, or the limit on idling. */
export function MatchClock({ match, now }: { match: Match; now(): number }): VNode | null {
  const { deadline, seconds, turnSeconds } = match;
  if (deadline === null) return null;
  const clock = { deadline, now, yourTurn: isViewersTurn(match) };
  if (seconds !== undefined) return <TurnClock {...clock} turnSeconds={seconds} harmless />;
  return turnSeconds === null ? (
    <IdleClock match={match} now={now} />
  ) : (
    <TurnClock {...clock} turnSeconds={turnSeconds} />
  );
}
