import type { VNode } from 'preact';
import { Alerts, Ending } from './banners.tsx';
import { Chart } from './chart.tsx';
import type { EmpiresHost } from './host.ts';
import { Hud } from './hud.tsx';
import { Standings } from './standings.tsx';
import { StarMap } from './star-map.tsx';
import './broadcast.css';

/** Nobody can scroll a shared screen. */
const mostOnScreen = 6;

function ignore(): void {}

/** The board for a shared screen or a spectator: the race in a chart, since the map is secret until the end. */
export function Broadcast({ host }: { host: EmpiresHost }): VNode {
  const { view, over, form, t } = host;
  return (
    <div class="empires empires-broadcast" data-form={form}>
      <Hud host={host} ruler={null} />
      {over && <Ending host={host} />}
      <div class="empires-race">
        <div class="empires-view">
          {view.ending ? (
            <StarMap host={host} selection={null} beacon={null} onPick={ignore} onSelect={ignore} />
          ) : (
            <Chart host={host} measure="scores" />
          )}
          {!over && <Alerts host={host} />}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="empires-page" aria-label={t('tab.standings')} tabIndex={0}>
          <Standings host={host} most={form === 'screen' ? mostOnScreen : undefined} />
          {!view.ending && <p class="empires-small">{t('map.secret')}</p>}
        </section>
      </div>
    </div>
  );
}
