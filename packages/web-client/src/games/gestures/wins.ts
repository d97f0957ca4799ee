import type { MessageKey } from '@parlour/messages';
import type { Gesture, Round } from '../../../../../games/index.ts';
import type { Translator } from '../../i18n/translator.ts';

export interface Win {
  readonly winner: Gesture;
  readonly loser: Gesture;
  /** A whole sentence, since a verb alone would not translate. */
  readonly reason: MessageKey;
}

const wins: readonly Win[] = [
  { winner: 'rock', loser: 'scissors', reason: 'gestures.why.rockScissors' },
  { winner: 'rock', loser: 'lizard', reason: 'gestures.why.rockLizard' },
  { winner: 'paper', loser: 'rock', reason: 'gestures.why.paperRock' },
  { winner: 'paper', loser: 'spock', reason: 'gestures.why.paperSpock' },
  { winner: 'scissors', loser: 'paper', reason: 'gestures.why.scissorsPaper' },
  { winner: 'scissors', loser: 'lizard', reason: 'gestures.why.scissorsLizard' },
  { winner: 'spock', loser: 'scissors', reason: 'gestures.why.spockScissors' },
  { winner: 'spock', loser: 'rock', reason: 'gestures.why.spockRock' },
  { winner: 'lizard', loser: 'spock', reason: 'gestures.why.lizardSpock' },
  { winner: 'lizard', loser: 'paper', reason: 'gestures.why.lizardPaper' },
  { winner: 'shield', loser: 'lunge', reason: 'gestures.why.shieldLunge' },
  { winner: 'lunge', loser: 'counter', reason: 'gestures.why.lungeCounter' },
  { winner: 'counter', loser: 'shield', reason: 'gestures.why.counterShield' },
];

export function winsAmong(gestures: Round['gestures']): Win[] {
  return wins.filter(({ winner, loser }) => gestures.includes(winner) && gestures.includes(loser));
}

/** The wins in a round that concern a viewer: their own meetings, or all for one who did not throw. */
export function winsFor({ gestures }: Round, viewer: number | null): Win[] {
  const own = viewer === null ? null : gestures[viewer];
  return winsAmong(gestures).filter(({ winner, loser }) => !own || own === winner || own === loser);
}

/** Why a round went as it did. On an odd circle any two unlike gestures have a winner, so no wins means a tie. */
export function explain(round: Round, viewer: number | null, { t }: Translator): string[] {
  const reasons = winsFor(round, viewer).map(({ reason }) => t(reason));
  return reasons.length > 0 ? reasons : [t('gestures.tie')];
}
