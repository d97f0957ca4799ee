import type { ComponentChild } from 'preact';
import type { GestureView, Round } from '../../../../../games/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Change } from '../game.ts';
import { explain } from './wins.ts';

function describeRound(round: Round, { after, nameOf }: Change<GestureView>, translator: Translator): ComponentChild[] {
  const { t, rich } = translator;
  const throws = round.gestures.flatMap((gesture, seat) =>
    gesture ? [rich('gestures.said.threw', { name: nameOf(seat), gesture: t('gestures.gesture', { gesture }) })] : [],
  );
  const gains = round.points.flatMap((points, seat) =>
    points > 0 ? [rich('gestures.said.scored', { name: nameOf(seat), points, score: after.scores[seat] })] : [],
  );
  return [...throws, ...explain(round, null, translator), ...gains];
}

/** Who has left, how the latest round went, and who has thrown in the next. */
export function announce(change: Change<GestureView>, translator: Translator): ComponentChild[] {
  const { before, after, nameOf } = change;
  const revealed = after.round !== before.round ? after.lastRound : null;
  const gone = after.dropped.filter((seat) => !before.dropped.includes(seat));
  const ready = [...after.thrown.keys()].filter((seat) => after.thrown[seat] && (revealed || !before.thrown[seat]));
  return [
    ...gone.map((seat) => translator.rich('gestures.said.out', { name: nameOf(seat) })),
    ...(revealed ? describeRound(revealed, change, translator) : []),
    ...ready.map((seat) => translator.rich('gestures.said.ready', { name: nameOf(seat) })),
  ];
}
