import type { BoardModule } from '@parlour/board-kit/contract.ts';
import { isRecord } from '@parlour/board-kit/labels.ts';
import { fieldOf, startingValue } from '@parlour/board-kit/schema-form/fields.ts';
import { SchemaForm } from '@parlour/board-kit/schema-form/schema-form.tsx';
import type { Problem } from '@parlour/protocol';
import { CommandError } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { describeAllowance } from '../clock/durations.ts';
import { Drawn } from '../games/drawn.tsx';
import type { GameListing } from '../games/listing.tsx';
import { useWording } from '../games/options.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { usualSeats } from '../lobby/seating.ts';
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
  const form = offer.options && !drawOptions ? fieldOf(offer.options) : null;
  const wording = useWording(offer);
  const starter = useStarter((error) => form !== null && optionProblems(error).length > 0);
  const [againstBots, setAgainstBots] = useState(false);
  const [level, setLevel] = useBotLevel(offer.botLevels);
  const [chosenSeats, setSeats] = useState<number | null>(null);
  const fewest = againstBots ? Math.max(min, 2) : min;
  const seats = Math.max(chosenSeats ?? usualSeats(offer, againstBots), fewest);
  const [turnSeconds, setTurnSeconds] = useState<number | null>(null);
  const [chosen, setChosen] = useState(() => recordOf(form && startingValue(form)));
  const [ticked, setTicked] = useState({ listed, rated: false, substitutes: false });
  const terms = useTerms(ticked, offer, seats, againstBots);
  const usual = usualOptions?.(seats);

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
    starter.start({ game: offer.id, seats, turnSeconds, options: { ...usual, ...chosen }, ...bots, ...rest });
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{t('home.games')}</h2>
      {offer.bots && max > 1 && (
        <Choice legend={t('start.against')} options={opponents} value={againstBots} onChange={setAgainstBots} />
      )}
      {againstBots && levelChoice}
      {min < max && <Menu legend={t('start.seats')} options={sizes} value={seats} onChange={setSeats} />}
      {max > 1 && <Menu legend={t('start.clock')} options={clocks} value={turnSeconds} onChange={setTurnSeconds} />}
      {turnSeconds === null && (
        <p class="hint">{t('clock.idleLimit', { time: describeAllowance(offer.idleSeconds, translator) })}</p>
      )}
      <Drawn listing={offer} draw={drawOptions} given={{ seats, value: chosen, change: setChosen }} />
      {form && (
        <SchemaForm
          key={JSON.stringify(usual)}
          field={form}
          value={{ ...usual, ...chosen }}
          wording={wording}
          label={t('start.options')}
          path="options"
          problems={optionProblems(starter.error)}
          onChange={(value) => setChosen(recordOf(value))}
        />
      )}
      <TableTerms terms={terms} onChange={(change) => setTicked({ ...ticked, ...change })} />
      {terms.substitutes && levelChoice}
      {starter.field}
      <button type="submit" class="button primary" aria-disabled={starter.busy}>
        {t('start.action')}
      </button>
    </form>
  );
}

function optionProblems(error: unknown): readonly Problem[] {
  const problems = (error instanceof CommandError && error.details?.problems) || [];
  return problems.filter(({ path }) => path.split('.')[0] === 'options');
}

function recordOf(value: unknown): Readonly<Record<string, unknown>> {
  return isRecord(value) ? value : {};
}
