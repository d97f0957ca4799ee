import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { planetName } from '../names.ts';
import type { PlanetView } from '../schemas.ts';
import { areFriends } from '../sides.ts';
import { noStandingOrder } from '../state.ts';
import { limits } from '../terms.ts';
import { CountField } from './count-field.tsx';
import type { Ruler } from './host.ts';
import { inRangeOf } from './selection.ts';

/** What a planet does while its ruler is not looking. */
export function StandingForm({ ruler, planet, onDone }: { ruler: Ruler; planet: PlanetView; onDone(): void }): VNode {
  const { view, seat, canMove, send, t } = ruler;
  const [order, setOrder] = useState(planet.standing ?? noStandingOrder);
  const targets = inRangeOf(view, planet.id).filter(
    ({ id, owner }) => id === order.to || areFriends(view, seat, owner),
  );

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await send({ standing: { planet: planet.id, ...order } })) onDone();
  }

  return (
    <form onSubmit={submit}>
      <label class="empires-actions">
        <input
          type="checkbox"
          checked={order.makes === 'ships'}
          onChange={(event) => setOrder({ ...order, makes: event.currentTarget.checked ? 'ships' : 'credits' })}
        />
        {t('standing.makes')}
      </label>
      <div class="empires-actions">
        <select
          aria-label={t('standing.to')}
          onChange={(event) => setOrder({ ...order, to: targets[event.currentTarget.selectedIndex - 1]?.id ?? null })}
        >
          <option selected={order.to === null}>{t('standing.nowhere')}</option>
          {targets.map(({ id }) => (
            <option key={id} selected={id === order.to}>
              {t('standing.target', { planet: planetName(id) })}
            </option>
          ))}
        </select>
        {order.to !== null && (
          <>
            <span aria-hidden="true">{t('standing.keepShort')}</span>
            <CountField
              label={t('standing.keep')}
              value={order.keep}
              min={0}
              max={limits.count}
              onChange={(keep) => setOrder({ ...order, keep })}
            />
          </>
        )}
      </div>
      <div class="empires-actions">
        <button type="button" class="button" onClick={onDone}>
          {t('standing.cancel')}
        </button>
        <button type="submit" class="button brass" aria-disabled={!canMove}>
          {t('standing.save')}
        </button>
      </div>
    </form>
  );
}
