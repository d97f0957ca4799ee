import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { planetName } from '../names.ts';
import { incomeOf, priceOf, roomFor } from '../prices.ts';
import type { PlanetView } from '../schemas.ts';
import { at } from '../state.ts';
import type { Product } from '../terms.ts';
import { type EmpiresHost, type Ruler, rulerOf } from './host.ts';
import { Emblem, Icon, IconButton } from './icons.tsx';
import { inRangeOf, type Selection } from './selection.ts';
import { SendForm } from './send-form.tsx';
import { StandingForm } from './standing-form.tsx';
import { describeForces, describeOwner, describePlanet } from './words.ts';
import './planet-panel.css';

interface PanelProps {
  readonly host: EmpiresHost;
  readonly selection: Selection;
  onSelect(selection: Selection | null): void;
}

interface PartProps extends Pick<PanelProps, 'onSelect'> {
  readonly ruler: Ruler;
  readonly planet: PlanetView;
}

/** The chosen planet, and the orders that can be given about it. The map and the list both open it. */
export function PlanetPanel({ host, selection, onSelect }: PanelProps): VNode {
  const { view, t } = host;
  const { step } = selection;
  const [planet, ruler] = [at(view.planets, selection.planet), host.over ? null : rulerOf(host)];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [step, planet.id]);
  const isOwn = planet.owner === ruler?.seat;
  const isInRange = inRangeOf(view, planet.id).some(({ owner }) => owner === host.seat);
  const name = planetName(planet.id);
  const part = ruler && { ruler, planet, onSelect };

  return (
    <section class="empires-panel" aria-label={t('panel.label')}>
      <header>
        <Emblem seat={planet.owner} />
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {step === 'send' ? t('send.title', { from: planetName(selection.from), to: name }) : name}{' '}
            <small>{describeOwner(host, planet)}</small>
          </h2>
          <p>{describeForces(host, planet)}</p>
        </div>
        <IconButton icon="close" label={t('panel.close')} onClick={() => onSelect(null)} />
      </header>
      {part && step === 'look' && isOwn && <Works {...part} />}
      {ruler && step === 'look' && !isOwn && !isInRange && <p>{t('panel.far')}</p>}
      {part && step === 'aim' && <Targets {...part} />}
      {part && step === 'standing' && (
        <StandingForm {...part} onDone={() => onSelect({ ...selection, step: 'look' })} />
      )}
      {ruler && step === 'send' && (
        <SendForm
          key={`${selection.from}:${planet.id}`}
          ruler={ruler}
          from={selection.from}
          to={planet.id}
          onDone={() => onSelect(null)}
        />
      )}
    </section>
  );
}

function Works({ ruler, planet, onSelect }: PartProps): VNode {
  const { view, you, t } = ruler;
  const { id, standing } = planet;
  const manyShips = Math.max(5, Math.floor(you.credits / view.tuning.shipCost / 10) * 5);
  const earns = { credits: incomeOf(view.tuning, you.levels, planet), people: planet.population ?? 0 };
  return (
    <>
      <div class="empires-builds">
        <Build ruler={ruler} planet={planet} product="factories" count={1} />
        <Build ruler={ruler} planet={planet} product="turrets" count={1} />
        <Build ruler={ruler} planet={planet} product="ships" count={1} />
        <Build ruler={ruler} planet={planet} product="ships" count={manyShips} />
      </div>
      <div class="empires-actions">
        <button type="button" class="button brass" onClick={() => onSelect({ step: 'aim', planet: id })}>
          {t('panel.aim')}
        </button>
        <button
          type="button"
          class="button"
          data-lesson="standing"
          onClick={() => onSelect({ step: 'standing', planet: id })}
        >
          {t('standing.title')}
        </button>
      </div>
      <p class="empires-small">
        {t(standing?.makes === 'ships' ? 'panel.makesShips' : 'panel.earns', earns)}{' '}
        {typeof standing?.to === 'number' && t('panel.forwards', { planet: planetName(standing.to) })}
      </p>
    </>
  );
}

function Build({
  ruler,
  planet,
  product,
  count,
}: Omit<PartProps, 'onSelect'> & { product: Product; count: number }): VNode {
  const { view, you, canMove, send, t } = ruler;
  const price = count * priceOf(view.tuning, product);
  const hasRoom = roomFor(view.tuning, planet, product) >= count;
  const isAllowed = canMove && hasRoom && price <= you.credits;
  const queued = count === 1 ? (planet.queued?.[product] ?? 0) : 0;
  return (
    <button
      type="button"
      class="empires-key"
      data-repeatable
      data-lesson={product}
      aria-disabled={!isAllowed}
      onClick={() => isAllowed && send({ build: { planet: planet.id, product, count } })}
    >
      <span class="visually-hidden">{t('build.verb')} </span>
      <b>{t(`build.${product}`, { count })}</b>{' '}
      <small>
        <Icon name={hasRoom ? 'credits' : product} />
        {hasRoom ? price : t('build.full')}
        {hasRoom && <span class="visually-hidden"> {t('hud.credits')}</span>}
      </small>
      {queued > 0 && (
        <span class="empires-badge">
          {' '}
          +{queued}
          <span class="visually-hidden"> {t('build.queued')}</span>
        </span>
      )}
    </button>
  );
}

function Targets({ ruler, planet, onSelect }: PartProps): VNode {
  return (
    <>
      <p class="empires-small">{ruler.t('panel.targets')}</p>
      <ul class="empires-targets">
        {inRangeOf(ruler.view, planet.id).map((target) => (
          <li key={target.id}>
            <button
              type="button"
              class="empires-key"
              aria-label={describePlanet(ruler, target)}
              onClick={() => onSelect({ step: 'send', from: planet.id, planet: target.id })}
            >
              <Emblem seat={target.owner} />
              {planetName(target.id)}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
