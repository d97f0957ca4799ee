import type { BoardModule } from '@parlour/board-kit/contract.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { describeAllowance } from '../clock/durations.ts';
import { Drawn } from '../games/drawn.tsx';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { TableTerms, useTerms } from '../lobby/table-terms.tsx';
import { Choice, Menu } from '../ui/choice.tsx';
import { useStarter } from './use-starter.tsx';

const hour = 3600;
const day = 24 * hour;
const turnPresets = [5, 10, 30, 60, 300, hour, 8 * hour, day, 3 * day, 7 * day, 14 * day];

interface StartFormProps {
  readonly offer: GameListing;
  readonly game: BoardModule;
  /** Whether "List in the lobby" is ticked at first. */
  readonly listed: boolean;
}

export function StartForm({ offer, game: { drawOptions, usualOptions }, listed }: StartFormProps): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { min, max } = offer.seats;
  const starter = useStarter();
  const [againstBots, setAgainstBots] = useState(false);
  const [level, setLevel] = useBotLevel();
  const [seats, setSeats] = useState(min);
  const [turnSeconds, setTurnSeconds] = useState<number | null>(null);
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const [ticked, setTicked] = useState({ listed, rated: false });
  const terms = useTerms(ticked, seats, againstBots);

  const opponents = [
    { value: false, label: t('start.friends') },
    { value: true, label: t('start.computer') },
  ];
  const sizes = Array.from({ length: max - min + 1 }, (_, extra) => ({
    value: min + extra,
    label: t('home.seats', { min: min + extra }),
  }));
  const clocks = [
    { value: null, label: t('start.noClock') },
    ...turnPresets.map((value) => ({ value, label: describeAllowance(value, translator) })),
  ];

  function submit(event: Event): void {
    event.preventDefault();
    const options = { ...usualOptions?.(seats), ...chosen };
    starter.start({ game: offer.id, seats, against: againstBots ? level : undefined, turnSeconds, options, ...terms });
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{t('home.games')}</h2>
      {offer.bots && (
        <Choice legend={t('start.against')} options={opponents} value={againstBots} onChange={setAgainstBots} />
      )}
      {againstBots && <LevelChoice value={level} onChange={setLevel} />}
      {min < max && <Menu legend={t('start.seats')} options={sizes} value={seats} onChange={setSeats} />}
      {max > 1 && <Menu legend={t('start.clock')} options={clocks} value={turnSeconds} onChange={setTurnSeconds} />}
      {turnSeconds === null && (
        <p class="hint">{t('clock.idleLimit', { time: describeAllowance(offer.idleSeconds, translator) })}</p>
      )}
      <Drawn listing={offer} draw={drawOptions} given={{ seats, value: chosen, change: setChosen }} />
      <TableTerms terms={terms} onChange={(change) => setTicked({ ...ticked, ...change })} />
      {starter.field}
      <button type="submit" class="button primary" aria-disabled={starter.busy}>
        {t('start.action')}
      </button>
    </form>
  );
}
