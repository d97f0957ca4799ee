import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { planetName } from '../names.ts';
import { roomFor } from '../prices.ts';
import type { PlanetView } from '../schemas.ts';
import { distance, keyOf } from '../space.ts';
import { at } from '../state.ts';
import { limits } from '../terms.ts';
import { type EmpiresHost, type Ruler, rulerOf } from './host.ts';
import { Emblem } from './icons.tsx';
import { threatsTo } from './news.ts';
import { ownPlanets } from './selection.ts';
import { describeFleet, describeForces, describeOwner, describeThreat } from './words.ts';
import './rows.css';

interface ListProps {
  readonly host: EmpiresHost;
  onPick(planet: number): void;
}

/** All that the map shows, in words. */
export function PlanetList({ host, onPick }: ListProps): VNode {
  const { view, seat, t } = host;
  const ruler = rulerOf(host);
  const own = ownPlanets(view, seat);
  const threats = threatsTo(view, seat);
  const away = (planet: PlanetView): number => (ruler ? distance(planet, at(view.planets, ruler.you.home)) : planet.id);
  const others = view.planets.filter((planet) => !own.includes(planet)).sort((a, b) => away(a) - away(b));

  function row(planet: PlanetView): VNode {
    const { id, owner } = planet;
    return (
      <li key={id}>
        <button type="button" onClick={() => onPick(id)}>
          <Emblem seat={owner} />
          <span>
            <b>{planetName(id)}</b> {own.includes(planet) || <small>{describeOwner(host, planet)}</small>}{' '}
            <span class="empires-small">{describeForces(host, planet)}</span>
            {threats
              .filter(({ to }) => to === id)
              .map((threat) => (
                <span key={keyOf(threat)} class="empires-small" data-bad={threat.falls}>
                  {describeThreat(host, threat)}
                </span>
              ))}
          </span>
        </button>
      </li>
    );
  }

  const fleets = view.fleets.toSorted((a, b) => a.arrives - b.arrives);
  return (
    <>
      {ruler && (
        <Group title={t('list.own')} items={own} row={row} startsOpen>
          <Industrialise ruler={ruler} />
        </Group>
      )}
      <Group title={t('list.seen')} items={others.filter(({ ships }) => ships !== null)} row={row} startsOpen />
      <Group
        title={t('list.fleets')}
        items={fleets}
        startsOpen={ruler !== null}
        row={(fleet) => (
          <li key={keyOf(fleet)}>
            <Emblem seat={fleet.owner} />
            {describeFleet(host, fleet)}
          </li>
        )}
      />
      <Group
        title={t('list.unseen')}
        items={others.filter(({ ships }) => ships === null)}
        row={row}
        startsOpen={false}
      />
    </>
  );
}

interface GroupProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly startsOpen: boolean;
  readonly children?: VNode;
  row(item: Item): VNode;
}

/** A closed group makes no rows, since there may be hundreds. */
function Group<Item>({ title, items, startsOpen, children, row }: GroupProps<Item>): VNode | null {
  const [isOpen, setOpen] = useState(startsOpen);
  if (items.length === 0) return null;
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} <small>{items.length}</small>
      </summary>
      <ul class="empires-rows">{isOpen && items.map(row)}</ul>
      {children}
    </details>
  );
}

/** Saves a large empire from visiting each planet. */
function Industrialise({ ruler }: { ruler: Ruler }): VNode | null {
  const { view, seat, you, canMove, pending, send, t } = ruler;
  const { factoryCost } = view.tuning;
  const sites = ownPlanets(view, seat).filter((planet) => roomFor(view.tuning, planet, 'factories') > 0);
  if (sites.length < 2 || !canMove) return null;
  const orders = sites
    .sort((a, b) => (a.factories ?? 0) - (b.factories ?? 0))
    .slice(0, Math.min(Math.floor(you.credits / factoryCost), limits.orders))
    .map(({ id }) => ({ build: { planet: id, product: 'factories', count: 1 } as const }));
  const isAllowed = orders.length > 0 && pending.length === 0;
  const count = Math.max(orders.length, 1);
  return (
    <button type="button" class="button" aria-disabled={!isAllowed} onClick={() => isAllowed && send({ orders })}>
      {t('list.factories', { count, price: count * factoryCost })}
    </button>
  );
}
