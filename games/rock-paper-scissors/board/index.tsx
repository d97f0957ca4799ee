import type { Host } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { type Gesture, throwsOf } from '../circle.ts';
import type { GestureMove, GestureView } from '../schemas.ts';
import { chantMs, useChant } from './chant.ts';
import { Diagram } from './circle.tsx';
import { Options, Rules } from './guide.tsx';
import { HabitReport } from './habit-report.tsx';
import { Hands, type Scene } from './hands.tsx';
import { Picker } from './picker.tsx';
import { Seat } from './pictures.tsx';
import { RecentRounds } from './recent-rounds.tsx';
import { variantOf, winsFor } from './variants.ts';
import { Verdict } from './verdict.tsx';
import './board.css';

/** A round stays on show until the viewer throws again, so nobody has to hurry to read it. */
function sceneOf({ lastRound }: GestureView, own: Gesture | null, chanting: boolean): Scene {
  if (chanting) return { kind: 'chant' };
  return lastRound && !own ? { kind: 'reveal', round: lastRound } : { kind: 'choosing', own };
}

function targetIsReached({ scores, dropped, pointsToWin }: GestureView): boolean {
  return scores.some((score, seat) => score >= pointsToWin && !dropped.includes(seat));
}

function Board(host: Host<GestureView, GestureMove>): VNode {
  const { view, seat, names, canMove: open, pending, over, replay, drawPlayer, send, t } = host;
  const variant = variantOf(host.game);
  const { chanting, shown, skip } = useChant(view, replay);
  const { gestures } = variant;
  const own = over || chanting ? null : (view.ownThrow ?? pending[0]?.gesture ?? null);
  const scene = sceneOf(shown, own, chanting);
  const lit = scene.kind === 'reveal' ? winsFor(scene.round, seat) : [];
  const playingOn = !over && targetIsReached(shown);

  function pick(gesture: Gesture): void {
    skip();
    void send({ gesture });
  }

  return (
    <div
      class="gesture-board"
      data-form={host.form}
      data-replay={replay}
      data-colour={seat}
      style={{ '--beat': `${chantMs / 3}ms` }}
    >
      <p class="gesture-facts">
        <span>{t('gestures.round', { round: scene.kind === 'reveal' ? shown.round : shown.round + 1 })}</span>
        <span>{playingOn ? t('gestures.level') : t('gestures.target', { points: view.pointsToWin })}</span>
      </p>
      {/* Drawn last, but first for the keyboard, which would else pass up to seven names to reach it. */}
      {host.form === 'phone' && (
        <div class="gesture-lower">
          {seat === null || replay ? (
            <Diagram gestures={gestures} lit={lit} />
          ) : (
            <Picker gestures={gestures} lit={lit} chosen={own} open={open} resting={!open && !chanting} onPick={pick} />
          )}
        </div>
      )}
      <Hands variant={variant} view={shown} scene={scene} viewer={seat} over={over} drawPlayer={drawPlayer} />
      <div class="gesture-verdict" data-wordy={gestures.length > 3 && view.scores.length > 2}>
        <Verdict variant={variant} scene={scene} viewer={seat} mayThrow={open} names={names} />
      </div>
    </div>
  );
}

export default fromPreact(Board);
export const drawAside = fromPreact(RecentRounds);
export const drawSeatMark = fromPreact(Seat);
export const drawRules = fromPreact(Rules);
export const drawOptions = fromPreact(Options);
export const drawHabits = fromPreact(HabitReport);
export const showsSeats = true;
export const revealMs = chantMs;
export { usualOptions } from './guide.tsx';
export { announce } from './verdict.tsx';

export function legalMoves(_view: GestureView, _seat: number, game: string): GestureMove[] {
  return throwsOf(variantOf(game).gestures);
}
