import { useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { isOnVacation } from '../sides.ts';
import { keyOf } from '../space.ts';
import { at } from '../state.ts';
import type { EmpiresHost } from './host.ts';
import { Emblem } from './icons.tsx';
import { newsOf, threatsTo } from './news.ts';
import { describeHold, describeNews, describeThreat, listNames } from './words.ts';
import './banners.css';

/** How long a piece of news stays on the map, unless a tick is longer. */
const newsSeconds = 6;

export function Ending({ host }: { host: EmpiresHost }): VNode {
  const { view, result, seat, t } = host;
  const best = [...(result?.ranks.entries() ?? [])].filter(([, rank]) => rank === 1).map(([winner]) => winner);
  const winners = best.length === view.empires.length ? [] : best;

  function headline(): string {
    if (!result) return t('ending.abandoned');
    if (winners.length === 0) return t('ending.draw');
    const count = winners.length;
    if (seat !== null && winners.includes(seat)) return t('ending.youWin', { count });
    return t('ending.theyWin', { names: listNames(host, winners), count });
  }

  return (
    <div class="empires-ending" role="status">
      {winners.slice(0, 4).map((winner) => (
        <Emblem key={winner} seat={winner} />
      ))}
      <div>
        <h2>{headline()}</h2>
        {result && <p>{t(`ending.${view.ending?.reason ?? 'left'}`)}</p>}
      </div>
    </div>
  );
}

function describeOwnState({ view, seat, t }: EmpiresHost): string | null {
  if (seat === null) return null;
  const empire = at(view.empires, seat);
  const { outAt, awayFrom, protectedUntil } = empire;
  if (outAt !== null) return t('own.out');
  if (isOnVacation(empire, view.tick)) return t('own.away', { percent: view.tuning.vacationPercent });
  if (awayFrom !== null) return t('own.leaving', { ticks: awayFrom - view.tick });
  const ticks = (protectedUntil ?? 0) - view.tick;
  return ticks > 0 ? t('own.protected', { ticks }) : null;
}

/** What cannot wait for the report, over the top of the map: the worst threat, a coming victory, the latest news. */
export function Alerts({ host, onShow }: { host: EmpiresHost; onShow?(planet: number): void }): VNode {
  const { view, seat, seconds } = host;
  const [threat] = threatsTo(view, seat);
  const latest = newsOf(view).find((news) => news.kind !== 'joined' || news.seat !== seat);
  const isFresh = latest && (view.tick - latest.tick) * (seconds ?? 1) < newsSeconds;
  const lines = [describeHold(host), describeOwnState(host), isFresh && !threat && describeNews(host, latest)];
  useSound(host, threat?.falls ? 'sad' : null, threat && keyOf(threat));
  return (
    <div class="empires-alerts">
      {threat && (
        <button type="button" data-bad={threat.falls} onClick={() => onShow?.(threat.to)}>
          {describeThreat(host, threat)}
        </button>
      )}
      {lines.map((line, place) => line && <p key={place}>{line}</p>)}
    </div>
  );
}
