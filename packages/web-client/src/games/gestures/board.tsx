import type { VNode } from 'preact';
import type { Gesture, GestureMove, GestureView } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { BoardProps } from '../game.ts';
import { Diagram } from './diagram.tsx';
import { Hands, type Scene } from './hands.tsx';
import { Picker } from './picker.tsx';
import { chantMs, useChant } from './use-chant.ts';
import type { Variant } from './variants.ts';
import { Verdict } from './verdict.tsx';
import { winsFor } from './wins.ts';
import './board.css';

type Props = BoardProps<GestureView, GestureMove> & { readonly variant: Variant };

/** A round stays on show until the viewer throws again, so nobody has to hurry to read it. */
function sceneOf({ lastRound }: GestureView, own: Gesture | null, chanting: boolean): Scene {
  if (chanting) return { kind: 'chant' };
  return lastRound && !own ? { kind: 'reveal', round: lastRound } : { kind: 'choosing', own };
}

function targetIsReached({ scores, dropped, pointsToWin }: GestureView): boolean {
  return scores.some((score, seat) => score >= pointsToWin && !dropped.includes(seat));
}

function leadIsShared({ scores, dropped }: GestureView): boolean {
  const [best, second] = scores.filter((_, seat) => !dropped.includes(seat)).sort((a, b) => b - a);
  return best === second;
}

export function Board({ variant, view, seat, legal, pending, over, replay, nameOf, tagOf, onMove }: Props): VNode {
  const { t } = useTranslation();
  const { chanting, shown, skip } = useChant(view, replay);
  const { gestures } = variant;
  const own = over || chanting ? null : (view.ownThrow ?? pending?.gesture ?? null);
  const scene = sceneOf(shown, own, chanting);
  const lit = scene.kind === 'reveal' ? winsFor(scene.round, seat) : [];
  const open = legal.length > 0;
  const playingOn = !over && targetIsReached(shown) && leadIsShared(shown);

  function pick(gesture: Gesture): void {
    skip();
    onMove({ gesture });
  }

  return (
    <div class="gesture-board" data-replay={replay} data-colour={seat} style={{ '--beat': `${chantMs / 3}ms` }}>
      <p class="gesture-facts">
        <span>{t('gestures.round', { round: scene.kind === 'reveal' ? shown.round : shown.round + 1 })}</span>
        <span>{playingOn ? t('gestures.level') : t('gestures.target', { points: view.pointsToWin })}</span>
      </p>
      {/* Drawn last, but first for the keyboard, which would else pass up to seven names to reach it. */}
      <div class="gesture-lower">
        {seat === null || replay ? (
          <Diagram gestures={gestures} lit={lit} />
        ) : (
          <Picker gestures={gestures} lit={lit} chosen={own} open={open} resting={!open && !chanting} onPick={pick} />
        )}
      </div>
      <Hands variant={variant} view={shown} scene={scene} viewer={seat} over={over} tagOf={tagOf} />
      <div class="gesture-verdict" data-wordy={gestures.length > 3 && view.scores.length > 2}>
        <Verdict variant={variant} scene={scene} viewer={seat} mayThrow={open} nameOf={nameOf} />
      </div>
    </div>
  );
}
