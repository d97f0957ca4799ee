import type { VNode } from 'preact';
import type { EmpiresView, Sample } from '../schemas.ts';
import { colourOf } from './colours.ts';
import type { EmpiresHost } from './host.ts';
import { Emblem } from './icons.tsx';
import { nameOf } from './words.ts';
import './chart.css';

/** How many of the leaders get an emblem at the end of their line, and a sentence for screen readers. */
const mostNamed = 4;
/** In hundredths of the chart's height. */
const emblemHeight = 14;

/** Moves emblems that would overlap apart, within the chart. Their heights are from the top, largest first. */
function spread(heights: readonly number[]): number[] {
  let below = Number.POSITIVE_INFINITY;
  return heights.map((height, place) => {
    below = Math.max(Math.min(height, below - emblemHeight), (heights.length - 1 - place) * emblemHeight);
    return below;
  });
}

function samplesOf({ history, tick, empires }: EmpiresView): Sample[] {
  const now = { tick, scores: empires.map(({ score }) => score), planets: empires.map(({ planets }) => planets) };
  return [...history.filter((sample) => sample.tick < tick), now];
}

/** A line for each empire, from the first tick to this one. */
export function Chart({ host, measure }: { host: EmpiresHost; measure: 'scores' | 'planets' }): VNode {
  const { view, t } = host;
  const samples = samplesOf(view);
  const highest = Math.max(...samples.flatMap((sample) => sample[measure]), 1);
  const step = 2 * 10 ** Math.max(Math.floor(Math.log10(highest / 4)), 0);
  const top = step * Math.ceil(highest / step);
  const heightOf = (amount: number): number => 100 - (100 * amount) / top;
  const lines = [...view.empires.keys()]
    .map((seat) => {
      const points = samples.flatMap(({ tick, [measure]: amounts }) => {
        const amount = amounts[seat];
        return amount === undefined ? [] : [{ tick, amount }];
      });
      const path = points.map(({ tick, amount }) => `${(100 * tick) / Math.max(view.tick, 1)},${heightOf(amount)}`);
      const amounts = points.map(({ amount }) => amount);
      return { seat, path: path.join(' '), now: amounts.at(-1) ?? 0, peak: Math.max(...amounts) };
    })
    .sort((a, b) => a.now - b.now);
  const named = lines.filter(({ seat }, place) => seat === host.seat || place >= lines.length - mostNamed);
  const emblemTops = spread(named.map(({ now }) => heightOf(now)));
  const summary = named.map(({ seat, now, peak }) => t('chart.line', { name: nameOf(host, seat), now, peak }));

  return (
    <figure class="empires-chart">
      <figcaption>
        {t(`chart.${measure}`)} <small>{t('chart.span', { tick: view.tick })}</small>
      </figcaption>
      <div class="empires-plot" role="img" aria-label={summary.reverse().join(' ')} dir="ltr">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0h100M0 50h100M0 100h100" />
          {lines.map(({ seat, path }) => (
            <polyline
              key={seat}
              points={path}
              stroke={colourOf(seat)}
              data-named={named.some((line) => line.seat === seat)}
            />
          ))}
        </svg>
        {[top, top / 2, 0].map((amount) => (
          <small key={amount} style={{ top: `${heightOf(amount)}%` }}>
            {t('hud.amount', { amount })}
          </small>
        ))}
        {named.map(({ seat }, place) => (
          <div key={seat} style={{ top: `${emblemTops[place]}%` }}>
            <Emblem seat={seat} />
          </div>
        ))}
      </div>
    </figure>
  );
}
