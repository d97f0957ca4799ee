import type { BoardModule } from '@parlour/board-kit/contract.ts';
import { isRecord } from '@parlour/board-kit/labels.ts';
import { fieldOf, startingValue } from '@parlour/board-kit/schema-form/fields.ts';
import { SchemaForm } from '@parlour/board-kit/schema-form/schema-form.tsx';
import type { Problem } from '@parlour/protocol';
import { CommandError } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Drawn } from '../games/drawn.tsx';
import type { GameListing } from '../games/listing.tsx';
import { useWording } from '../games/options.ts';
import { useTranslation } from '../i18n/use-translation.ts';

type Values = Readonly<Record<string, unknown>>;

interface Options {
  readonly value: Values;
  /** Whether the fields show this error themselves. */
  shows(error: unknown): boolean;
  fields(error: unknown): VNode;
}

/** The choice of a game's options: in its board's own form, or in one made from its schema. */
export function useOptions(listing: GameListing, { drawOptions, usualOptions }: BoardModule, seats: number): Options {
  const { t } = useTranslation();
  const wording = useWording(listing);
  const form = listing.options && !drawOptions ? fieldOf(listing.options) : null;
  const [chosen, setChosen] = useState(() => recordOf(form && startingValue(form)));
  const usual = usualOptions?.(seats);
  const value = { ...usual, ...chosen };

  return {
    value,
    shows: (error) => form !== null && optionProblems(error).length > 0,
    fields: (error) => (
      <>
        <Drawn listing={listing} draw={drawOptions} given={{ seats, value: chosen, change: setChosen }} />
        {form && (
          <SchemaForm
            key={JSON.stringify(usual)}
            field={form}
            value={value}
            wording={wording}
            label={t('start.options')}
            path="options"
            problems={optionProblems(error)}
            onChange={(changed) => setChosen(recordOf(changed))}
          />
        )}
      </>
    ),
  };
}

function optionProblems(error: unknown): readonly Problem[] {
  const problems = (error instanceof CommandError && error.details?.problems) || [];
  return problems.filter(({ path }) => path.split('.')[0] === 'options');
}

function recordOf(value: unknown): Values {
  return isRecord(value) ? value : {};
}
