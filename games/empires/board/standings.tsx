import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { friendsOf } from '../sides.ts';
import { at } from '../state.ts';
import { colourOf } from './colours.ts';
import type { EmpiresHost } from './host.ts';
import { Emblem } from './icons.tsx';
import { listNames } from './words.ts';
import './standings.css';

function describeEmpire(host: EmpiresHost, seat: number): string {
  const { view, over, t } = host;
  const { planets, outAt, awayFrom, protectedUntil, leavesAt } = at(view.empires, seat);
  if (outAt !== null) return t('empire.out', { tick: outAt });
  const allies = friendsOf(view, seat).filter((friend) => friend !== seat);
  const facts = [
    t('empire.planets', { planets }),
    allies.length > 0 && t('empire.allies', { names: listNames(host, allies) }),
    !over && leavesAt !== null && t('empire.leaving', { ticks: leavesAt - view.tick }),
    !over && awayFrom !== null && t('empire.away'),
    !over && protectedUntil !== null && protectedUntil > view.tick && t('empire.protected', { tick: protectedUntil }),
  ];
  return facts.filter(Boolean).join(' · ');
}

function Player({ host, seat }: { host: EmpiresHost; seat: number }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) host.drawPlayer(element.current, seat);
  }, [host.drawPlayer, seat]);
  return <div ref={element} />;
}

/** The empires, best first. */
export function Standings({ host, most }: { host: EmpiresHost; most?: number }): VNode {
  const { view, result, t } = host;
  const scoreOf = (seat: number): number => at(view.empires, seat).score;
  const rankOf = (seat: number): number => result?.ranks[seat] ?? 0;
  const seats = [...view.empires.keys()].sort((a, b) => rankOf(a) - rankOf(b) || scoreOf(b) - scoreOf(a));
  const best = Math.max(...seats.map(scoreOf), 1);
  return (
    <ol class="empires-standings" aria-label={t('tab.standings')}>
      {seats.slice(0, most).map((seat) => (
        <li
          key={seat}
          class="empires-gauge"
          data-own={seat === host.seat}
          style={{ '--empire': colourOf(seat), '--progress': scoreOf(seat) / best }}
        >
          <Emblem seat={seat} />
          <div>
            <Player host={host} seat={seat} />
            <p class="empires-small">{describeEmpire(host, seat)}</p>
          </div>
          <b>
            {t('hud.amount', { amount: scoreOf(seat) })}
            <span class="visually-hidden"> {t('empire.points')}</span>
          </b>
        </li>
      ))}
    </ol>
  );
}
