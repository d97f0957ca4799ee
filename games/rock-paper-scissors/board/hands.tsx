import type { Host } from 'parlour/board';
import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Gesture } from '../circle.ts';
import type { GestureView, Round } from '../schemas.ts';
import { Emblem, Picture } from './pictures.tsx';
import type { Variant } from './variants.ts';
import './hands.css';

/** What the middle of the table is showing. */
export type Scene =
  | { readonly kind: 'choosing'; readonly own: Gesture | null }
  | { readonly kind: 'chant' }
  | { readonly kind: 'reveal'; readonly round: Round };

interface Props {
  readonly variant: Variant;
  readonly view: GestureView;
  readonly scene: Scene;
  readonly viewer: number | null;
  readonly over: boolean;
  readonly drawPlayer: Host['drawPlayer'];
}

export function Hands(props: Props): VNode {
  const { t } = usePage();
  const seats = [...props.view.scores.keys()];
  return (
    <ul
      class="gesture-hands"
      aria-label={`${t('gestures.players')} · ${t('gestures.hands')}`}
      data-seats={seats.length}
      data-crowded={seats.length > 3}
    >
      {seats.map((seat) => (
        <Hand key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}

function gestureAt(scene: Scene, seat: number, viewer: number | null): Gesture | null {
  if (scene.kind === 'reveal') return scene.round.gestures[seat] ?? null;
  return scene.kind === 'choosing' && seat === viewer ? scene.own : null;
}

function noteOn(scene: Scene, ready: boolean): string | null {
  if (scene.kind === 'choosing') return ready ? 'gestures.ready' : 'gestures.choosing';
  // Under the last round's gesture, a plain "Ready" would seem to give the new throw away.
  return ready ? 'gestures.readyAgain' : null;
}

function Hand({ variant, view, scene, viewer, over, drawPlayer, seat }: Props & { readonly seat: number }): VNode {
  const { t } = usePage();
  const out = view.dropped.includes(seat);
  const ready = !over && view.thrown[seat] === true;
  const gesture = gestureAt(scene, seat, viewer);
  const pose = scene.kind === 'chant' && !out ? variant.windUp : gesture;
  const points = scene.kind === 'reveal' ? (scene.round.points[seat] ?? 0) : 0;
  const score = view.scores[seat] ?? 0;
  const note = out ? 'gestures.out' : over ? null : noteOn(scene, ready);
  const player = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (player.current) drawPlayer(player.current, seat, t('gestures.you'));
  }, [drawPlayer, seat, t]);

  return (
    <li class="gesture-hand" data-colour={seat} data-out={out}>
      <div ref={player} class="gesture-player" />
      <div class="gesture-plate" data-face={pose ? scene.kind : ready ? 'down' : 'empty'} data-scored={points > 0}>
        {pose ? <Picture key={`${scene.kind} ${view.round}`} pose={pose} /> : <Emblem seat={seat} />}
        {gesture && <span class="visually-hidden">{t('gestures.gesture', { gesture })}</span>}
        {points > 0 && <span class="gesture-gain">{t('gestures.gain', { points })}</span>}
        {pose && (
          <span class="gesture-owner">
            <Emblem seat={seat} />
          </span>
        )}
      </div>
      {note && (
        <span class="gesture-note" data-ready={ready}>
          {t(note)}
        </span>
      )}
      <p class="gesture-score" style={{ '--progress': Math.min(score / view.pointsToWin, 1) }}>
        {t('gestures.score', { score, target: view.pointsToWin })}
      </p>
    </li>
  );
}
