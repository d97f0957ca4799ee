import type { ComponentChild, VNode } from 'preact';
import type { Round } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Scene } from './hands.tsx';
import type { Variant } from './variants.ts';
import { explain } from './wins.ts';

const beats = [1, 2, 3];

interface Props {
  readonly variant: Variant;
  readonly scene: Scene;
  readonly viewer: number | null;
  readonly mayThrow: boolean;
  nameOf(seat: number): ComponentChild;
}

/** The words under the hands: a prompt, the chant, or why the round went as it did. */
export function Verdict(props: Props): VNode {
  const { t } = useTranslation();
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

function Outcome({ round, viewer, nameOf }: Props & { readonly round: Round }): VNode {
  const translator = useTranslation();
  const reasons = explain(round, viewer, translator);
  const scorers = round.points.flatMap((points, seat) => (points > 0 ? [{ seat, points }] : []));

  function gain(): ComponentChild {
    const [first, second] = scorers;
    if (!first) return null;
    if (!second && first.seat !== viewer) {
      return translator.rich('gestures.scored', { name: nameOf(first.seat), points: first.points });
    }
    if (viewer === null || !round.gestures[viewer]) return null;
    return translator.t('gestures.youScored', { points: round.points[viewer] ?? 0 });
  }

  const several = reasons.length > 1;
  return (
    <>
      <p class={several ? 'gesture-reasons' : 'gesture-headline'}>{reasons.join(' ')}</p>
      <p class={several ? 'gesture-headline' : undefined}>{gain()}</p>
    </>
  );
}
