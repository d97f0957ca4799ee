import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type Forecast, forecast } from '../forecast.ts';
import { areFriends } from '../sides.ts';
import { at } from '../state.ts';
import { limits } from '../terms.ts';
import { CountField } from './count-field.tsx';
import type { Ruler } from './host.ts';
import { describeTime } from './words.ts';

interface SendFormProps {
  readonly ruler: Ruler;
  readonly from: number;
  readonly to: number;
  onDone(): void;
}

function describeForecast(ruler: Ruler, to: number, { arrives, outcome, survivors, needed }: Forecast): string {
  const { view, seat, options, t } = ruler;
  const ticks = arrives - view.tick;
  const trip = t('send.arrives', { ticks, time: describeTime(ruler, ticks * options.tickSeconds) });
  if (arrives > view.lastTick) return `${trip} ${t('send.late')}`;
  const { owner } = at(view.planets, to);
  const sentences = [
    trip,
    t(`forecast.${outcome}`, { survivors: survivors ?? 0 }),
    outcome === 'fails' && needed !== null && t('send.needs', { needed }),
    owner !== seat && areFriends(view, seat, owner) && t('send.gift'),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** How many ships to send, with when they would arrive and how they would fare. */
export function SendForm({ ruler, from, to, onDone }: SendFormProps): VNode {
  const { view, seat, canMove, pending, send, t } = ruler;
  const forecastId = useId();
  const [chosen, setChosen] = useState<number | null>(null);
  const garrison = Math.min(at(view.planets, from).ships ?? 0, limits.count);
  // A free planet gets no reinforcements, so a small margin is enough. Anywhere else, the more the better.
  const { needed } = forecast(view, seat, { from, to, ships: 1 });
  const usual = needed !== null && at(view.planets, to).owner === null ? Math.ceil(1.25 * needed) : garrison;
  const ships = Math.min(chosen ?? usual, garrison);
  const expected = forecast(view, seat, { from, to, ships: Math.max(ships, 1) });
  const isPossible = expected.inRange && garrison > 0;
  const isReady = isPossible && canMove && !pending.some((move) => 'send' in move);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isReady && (await send({ send: { from, to, ships } }))) onDone();
  }

  const inWords = describeForecast(ruler, to, expected);
  const obstacle = t(expected.inRange ? 'send.empty' : 'illegal.out_of_range');
  return (
    <form noValidate onSubmit={submit}>
      <p id={forecastId} class="empires-forecast" data-outcome={isPossible ? expected.outcome : 'fails'}>
        {isPossible ? inWords : obstacle}
      </p>
      {isPossible && (
        <div class="empires-actions">
          <input
            type="range"
            min={1}
            max={garrison}
            value={ships}
            aria-label={t('send.slider')}
            aria-valuetext={`${ships}. ${inWords}`}
            onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
          />
          <CountField label={t('send.ships')} value={ships} min={1} max={garrison} onChange={setChosen} />
          <button
            type="submit"
            class="button brass"
            data-lesson="send"
            aria-describedby={forecastId}
            aria-disabled={!isReady}
          >
            {t('send.action')}
          </button>
        </div>
      )}
    </form>
  );
}
