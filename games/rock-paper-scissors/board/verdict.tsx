import type { Host } from 'parlour/board';
import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { GestureView, Round } from '../schemas.ts';
import type { Scene } from './hands.tsx';
import { explain, type Variant } from './variants.ts';

const beats = [1, 2, 3];

interface Props {
  readonly variant: Variant;
  readonly scene: Scene;
  readonly viewer: number | null;
  readonly mayThrow: boolean;
  readonly names: readonly string[];
}

/** The words under the hands: a prompt, the chant, or why the round went as it did. */
export function Verdict(props: Props): VNode {
  const { t } = usePage();
  const { variant, scene, mayThrow } = props;
  if (scene.kind === 'reveal') return <Outcome {...props} round={scene.round} />;
  if (scene.kind === 'chant') {
    return (
      <p class="gesture-headline gesture-chant" aria-hidden="true">
        {beats.map((beat) => (
          <span key={beat} style={{ '--beats-before': beat - 1 }}>
            {t(variant.chant, { beat })}{' '}
          </span>
        ))}
      </p>
    );
  }
  const gesture = scene.own && t('gestures.gesture', { gesture: scene.own });
  return (
    <>
      {gesture && <p class="gesture-headline">{t('gestures.chosen', { gesture })}</p>}
      {mayThrow && <p class="gesture-headline">{t('gestures.choose')}</p>}
      <p>{t('gestures.secret')}</p>
    </>
  );
}

function Outcome({ round, viewer, names }: Props & { readonly round: Round }): VNode {
  const { t } = usePage();
  const reasons = explain(round, viewer, t);
  const scorers = round.points.flatMap((points, seat) => (points > 0 ? [{ seat, points }] : []));

  function gain(): string | null {
    const [first, second] = scorers;
    if (!first) return null;
    if (!second && first.seat !== viewer) {
      return t('gestures.scored', { name: names[first.seat] ?? '', points: first.points });
    }
    if (viewer === null || !round.gestures[viewer]) return null;
    return t('gestures.youScored', { points: round.points[viewer] ?? 0 });
  }

  const several = reasons.length > 1;
  return (
    <>
      <p class={several ? 'gesture-reasons' : 'gesture-headline'}>{reasons.join(' ')}</p>
      <p class={several ? 'gesture-headline' : undefined}>{gain()}</p>
    </>
  );
}

/** For screen readers: who has left, how the latest round went, and who has thrown in the next. */
export function announce(before: GestureView, { view, names, t }: Host<GestureView>): string[] {
  const say = (key: string, seat: number, values = {}): string => t(key, { name: names[seat] ?? '', ...values });
  const describe = (round: Round): string[] => [
    ...round.gestures.flatMap((gesture, seat) =>
      gesture ? say('gestures.said.threw', seat, { gesture: t('gestures.gesture', { gesture }) }) : [],
    ),
    ...explain(round, null, t),
    ...round.points.flatMap((points, seat) =>
      points > 0 ? say('gestures.said.scored', seat, { points, score: view.scores[seat] }) : [],
    ),
  ];
  const revealed = view.round !== before.round ? view.lastRound : null;
  const gone = view.dropped.filter((seat) => !before.dropped.includes(seat));
  const ready = [...view.thrown.keys()].filter((seat) => view.thrown[seat] && (revealed || !before.thrown[seat]));
  return [
    ...gone.map((seat) => say('gestures.said.out', seat)),
    ...(revealed ? describe(revealed) : []),
    ...ready.map((seat) => say('gestures.said.ready', seat)),
  ];
}
