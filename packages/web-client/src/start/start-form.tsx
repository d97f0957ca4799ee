import type { BoardModule } from '@parlour/board-kit/contract.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { describeAllowance } from '../clock/durations.ts';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { usualSeats } from '../lobby/seating.ts';
import { TableTerms, useTerms } from '../lobby/table-terms.tsx';
import { Choice, Menu } from '../ui/choice.tsx';
import { useOptions } from './use-options.tsx';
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

export function StartForm({ offer, game, listed }: StartFormProps): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { min, max } = offer.seats;
  const [againstBots, setAgainstBots] = useState(false);
  const [level, setLevel] = useBotLevel(offer.botLevels);
  const [chosenSeats, setSeats] = useState<number | null>(null);
  const fewest = againstBots ? Math.max(min, 2) : min;
  const seats = Math.max(chosenSeats ?? usualSeats(offer, againstBots), fewest);
  const [turnSeconds, setTurnSeconds] = useState<number | null>(null);
  const [ticked, setTicked] = useState({ listed, rated: false, botAccounts: false, substitutes: false });
  const terms = useTerms(ticked, offer, seats, againstBots);
  const options = useOptions(offer, game, seats);
  const starter = useStarter(options.shows);

  const opponents = [
    { value: false, label: t('start.friends') },
    { value: true, label: t('start.computer') },
  ];
  const sizes = Array.from({ length: max - fewest + 1 }, (_, extra) => ({
    value: fewest + extra,
    label: t('home.seats', { min: fewest + extra }),
  }));
  const clocks = [
    { value: null, label: t('start.noClock') },
    ...turnPresets.map((value) => ({ value, label: describeAllowance(value, translator) })),
  ];

  const levelChoice = <LevelChoice levels={offer.botLevels} value={level} onChange={setLevel} />;

  function submit(event: Event): void {
    event.preventDefault();
    const { substitutes, ...rest } = terms;
    const bots = { against: againstBots ? level : undefined, substitute: substitutes ? level : undefined };
    starter.start({ game: offer.id, seats, turnSeconds, options: options.value, ...bots, ...rest });
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{t('home.games')}</h2>
      {offer.bots && max > 1 && (
        <Choice legend={t('start.against')} options={opponents} value={againstBots} onChange={setAgainstBots} />
      )}
      {againstBots && levelChoice}
      {min < max && <Menu legend={t('start.seats')} options={sizes} value={seats} onChange={setSeats} />}
      {max > 1 && !game.timesEveryTurn && (
        <Menu legend={t('start.clock')} options={clocks} value={turnSeconds} onChange={setTurnSeconds} />
      )}
      {turnSeconds === null && !game.timesEveryTurn && (
        <p class="hint">{t('clock.idleLimit', { time: describeAllowance(offer.idleSeconds, translator) })}</p>
      )}
      {options.fields(starter.error)}
      <TableTerms terms={terms} onChange={(change) => setTicked({ ...ticked, ...change })} />
      {terms.substitutes && levelChoice}
      {starter.field}
      <button type="submit" class="button primary" aria-disabled={starter.busy}>
        {t('start.action')}
      </button>
    </form>
  );
}
