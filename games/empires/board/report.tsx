import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { planetName } from '../names.ts';
import { keyOf } from '../space.ts';
import { limits } from '../terms.ts';
import type { Ruler } from './host.ts';
import { Icon, type IconName } from './icons.tsx';
import { isAfter, type News, newsOf, threatsTo } from './news.ts';
import { type Look, lookAt } from './notes.ts';
import { describeNews, describeThreat, describeTime } from './words.ts';
import './rows.css';

interface ReportProps {
  readonly ruler: Ruler;
  readonly looked: Look;
  onLook(look: Look): void;
  onShow(planet: number): void;
}

const icons: Record<News['kind'], IconName> = {
  captured: 'map',
  lost: 'map',
  repelled: 'ships',
  turnedBack: 'ships',
  held: 'turrets',
  deserted: 'credits',
  researched: 'research',
  allied: 'allies',
  parted: 'allies',
  joined: 'standings',
  fell: 'standings',
};
const setbacks: readonly News['kind'][] = ['lost', 'repelled', 'deserted', 'turnedBack', 'parted'];

/** What has happened since the player last looked, and what is about to. */
export function Report({ ruler, looked, onLook, onShow }: ReportProps): VNode {
  const { view, seat, you, options, t } = ruler;
  const [since] = useState(looked);
  const now = lookAt(view, seat);
  // What comes while the tab is hidden has not been read.
  useLayoutEffect(() => {
    if (!document.hidden) onLook(now);
  }, [now.tick, now.seats]);
  const news = newsOf(view);
  const [fresh, earlier] = [news.filter((item) => isAfter(item, since)), news.filter((item) => !isAfter(item, since))];
  const threats = ruler.over ? [] : threatsTo(view, seat);
  const ticks = now.tick - since.tick;
  const time = describeTime(ruler, ticks * options.tickSeconds);

  function row(
    key: string | number,
    icon: IconName,
    text: string,
    isBad: boolean,
    tick: number,
    planet?: number,
  ): VNode {
    return (
      <li key={key}>
        <i data-bad={isBad}>
          <Icon name={icon} />
        </i>
        <span>
          {text} <small>{t('report.tick', { tick })}</small>
        </span>
        {planet !== undefined && (
          <button
            type="button"
            class="empires-round"
            aria-label={t('report.show', { planet: planetName(planet) })}
            onClick={() => onShow(planet)}
          >
            <Icon name="home" />
          </button>
        )}
      </li>
    );
  }

  const rows = (items: readonly News[]): VNode => (
    <ul class="empires-rows">
      {items.map((item, place) => {
        const planet = 'planet' in item ? item.planet : undefined;
        return row(
          items.length - place,
          icons[item.kind],
          describeNews(ruler, item),
          setbacks.includes(item.kind),
          item.tick,
          planet,
        );
      })}
    </ul>
  );

  return (
    <>
      {threats.length > 0 && <h2>{t('report.threats')}</h2>}
      <ul class="empires-rows">
        {threats.map((threat) =>
          row(keyOf(threat), 'weapons', describeThreat(ruler, threat), threat.falls, threat.arrives, threat.to),
        )}
      </ul>
      <h2>{t('report.since')}</h2>
      <p class="empires-small">
        {ticks > 0 &&
          t('report.change', {
            ticks,
            time,
            planets: now.planets - since.planets,
            score: now.score - since.score,
          })}{' '}
        {fresh.length === 0 && t('report.quiet')}
      </p>
      {rows(fresh)}
      {earlier.length > 0 && <h2>{t('report.earlier')}</h2>}
      {rows(earlier)}
      {you.reports.length >= limits.reportsKept && (
        <p class="empires-small">{t('report.kept', { count: limits.reportsKept })}</p>
      )}
    </>
  );
}
