import { useSecondsLeft } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { friendsOf, isOnVacation, planetsToWin } from '../sides.ts';
import { at } from '../state.ts';
import type { EmpiresHost, Ruler } from './host.ts';
import { Icon } from './icons.tsx';
import './hud.css';

function Clock({ host }: { host: EmpiresHost }): VNode {
  const { view, seconds, t } = host;
  const left = useSecondsLeft(host);
  const share = left === null ? view.tick / view.lastTick : 1 - (left - 1) / (seconds ?? 1);
  const time = left === null ? null : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
  return (
    <div class="empires-figure empires-clock">
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <circle r="9.5" />
        <circle
          key={view.tick}
          r="9.5"
          pathLength={1}
          stroke-dasharray="1"
          stroke-dashoffset={1 - Math.min(share, 1)}
        />
      </svg>
      <p>
        <b>{t('hud.tick', { tick: view.tick, lastTick: view.lastTick })}</b>
        {time && <small role="timer">{t('hud.next', { time })}</small>}
      </p>
    </div>
  );
}

/** The tick and its countdown, and a ruler's purse and progress towards victory. */
export function Hud({ host, ruler }: { host: EmpiresHost; ruler: Ruler | null }): VNode {
  const { view, t } = host;
  const goal = planetsToWin(view.tuning, view.planets.length);
  const planets = (ruler ? friendsOf(view, ruler.seat) : [])
    .map((friend) => at(view.empires, friend))
    .reduce((sum, empire) => sum + (isOnVacation(empire, view.tick) ? 0 : empire.planets), 0);
  return (
    <div class="empires-hud">
      <Clock host={host} />
      {ruler && (
        <div class="empires-figure">
          <Icon name="credits" />
          <p>
            <b>
              {t('hud.amount', { amount: ruler.you.credits })}
              <span class="visually-hidden"> {t('hud.credits')}</span>
            </b>
            <small data-bad={ruler.you.saving < 0}>{t('hud.saving', { amount: ruler.you.saving })}</small>
          </p>
        </div>
      )}
      <div class="empires-figure">
        <Icon name="map" />
        <p>
          <b>
            {ruler ? `${planets}/${goal}` : goal}
            <span class="visually-hidden"> {t('hud.planets')}</span>
          </b>
          <small>{t('hud.goal')}</small>
        </p>
      </div>
    </div>
  );
}
