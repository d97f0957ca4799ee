import type { ComponentChild, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Contest } from '../contest/names.ts';
import { placesOf, stepsOf } from '../contest/places.ts';
import { Podium } from '../contest/podium.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Lamp } from '../ui/lamp.tsx';
import { Frame } from './frame.tsx';
import { PagedStandings } from './pages.tsx';
import { useShow } from './show.ts';
import { useSteps } from './timing.ts';
import './results.css';

type Ranked = 'contest' | 'evening';

const reveals = {
  contest: { stepMs: 1200, verdict: 'screen.wins' },
  evening: { stepMs: 3000, verdict: 'screen.winsNight' },
} as const;

const confetti = Array.from({ length: 48 }, (_, piece) => ({ '--piece': piece, '--lag': (piece * 37) % 48 }));

/** A contest's podium, and what it has done to the evening's points. */
export function Result({ contest }: { contest: Contest }): VNode {
  const { title, withheld } = useReveal('contest');
  return (
    <Frame contest={contest} title={title} say="screen.say.next">
      <Ceremony of="contest" withheld={withheld} />
    </Frame>
  );
}

/** The room has closed. */
export function Finale(): VNode {
  const { t } = useTranslation();
  const { room } = useShow();
  if (placesOf({ room, of: 'evening' }).some(({ score }) => score > 0)) return <FinalPodium />;
  return (
    <Frame title={t('screen.closed')} say="screen.say.closed" noCorner>
      <div class="screen-podium table-top">
        <Lamp lit={false} />
      </div>
    </Frame>
  );
}

function FinalPodium(): VNode {
  const { title, withheld } = useReveal('evening');
  return (
    <Frame title={title} say="screen.say.thanks" noCorner>
      <Ceremony of="evening" withheld={withheld} />
    </Frame>
  );
}

/** Reveals the podium a step at a time, the winner's last. */
function useReveal(of: Ranked): { title: ComponentChild; withheld: number } {
  const { t, rich, names } = useTranslation();
  const { room, speakers, personOf } = useShow();
  const { stepMs, verdict } = reveals[of];
  const steps = stepsOf(placesOf({ room, of }));
  // As at a table, someone who asks for less motion is not kept waiting for a reveal.
  const staged = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : steps.length;
  const withheld = staged - useSteps(stepMs, staged);
  useEffect(() => {
    if (withheld < steps.length) speakers.play(withheld === 0 ? 'fanfare' : 'reveal');
  }, [withheld]);

  const winners = (steps[0] ?? []).map(({ playerId }) => personOf(playerId).name);
  if (withheld > 0) return { title: t('screen.drumRoll'), withheld };
  if (winners.length === 0 || winners.length > 2) return { title: t('screen.wellPlayed'), withheld };
  return { title: rich(verdict, { names: names(winners), count: winners.length }), withheld };
}

function Ceremony({ of, withheld }: { of: Ranked; withheld: number }): VNode {
  const { t } = useTranslation();
  const { room } = useShow();
  return (
    <>
      <div class="screen-podium table-top" data-of={of} data-revealed={withheld === 0}>
        {of === 'evening' && withheld === 0 && (
          <div class="screen-confetti">
            {confetti.map((style, piece) => (
              <span key={piece} style={style} />
            ))}
          </div>
        )}
        <Podium room={room} of={of} withheld={withheld} />
      </div>
      {/* The points would give the winner away. */}
      {withheld === 0 && (
        <section class="screen-evening">
          <h2>{t('contest.evening')}</h2>
          <PagedStandings of="evening" columns={1} />
        </section>
      )}
    </>
  );
}
