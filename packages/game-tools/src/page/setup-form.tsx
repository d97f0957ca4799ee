import { wordingOf } from '@parlour/board-kit/labels.ts';
import { fieldOf, startingValue } from '@parlour/board-kit/schema-form/fields.ts';
import { SchemaForm } from '@parlour/board-kit/schema-form/schema-form.tsx';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameInfo, Setup } from '../dev/protocol.ts';
import { send, textOf } from './link.ts';

interface SetupFormProps {
  readonly games: readonly GameInfo[];
  readonly current: GameInfo;
  readonly setup: Setup;
  close(): void;
}

export function SetupForm({ games, current, setup, close }: SetupFormProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [draft, setDraft] = useState(setup);
  const [refusal, setRefusal] = useState<string | null>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const game = games.find(({ key }) => key === draft.game) ?? current;
  const field = game.optionsSchema && fieldOf(game.optionsSchema);
  const change = (changes: Partial<Setup>): void => setDraft({ ...draft, ...changes });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const options = field ? (draft.options ?? startingValue(field)) : undefined;
    const { refused } = await send({ type: 'start', ...draft, options });
    if (refused === null) close();
    else setRefusal(refused);
  }

  return (
    <dialog ref={dialog} aria-label="New match" onClose={close}>
      <form class="card" onSubmit={submit}>
        <h2>New match</h2>
        {games.length > 1 && (
          <label class="field">
            Game
            <select
              value={game.key}
              onChange={(event) => change({ game: event.currentTarget.value, options: undefined })}
            >
              {games.map(({ key }) => (
                <option key={key}>{key}</option>
              ))}
            </select>
          </label>
        )}
        <div class="field-row">
          <label class="field">
            Seats ({game.seats.min === game.seats.max ? game.seats.min : `${game.seats.min} to ${game.seats.max}`})
            <input
              type="number"
              required
              {...game.seats}
              value={draft.seats}
              onInput={(event) => change({ seats: event.currentTarget.valueAsNumber })}
            />
          </label>
          <label class="field">
            Seed
            <input
              type="number"
              required
              min={0}
              value={draft.seed}
              onInput={(event) => change({ seed: event.currentTarget.valueAsNumber })}
            />
          </label>
        </div>
        {field && (
          <SchemaForm
            key={game.key}
            {...{ field, value: draft.options, label: 'Options', path: 'options', problems: [] }}
            wording={wordingOf(textOf(game, 'en'))}
            onChange={(options) => change({ options })}
          />
        )}
        {refusal && (
          <p class="error-line" role="alert">
            It cannot start: {refusal}
          </p>
        )}
        <div class="field-row">
          <button type="submit" class="button primary">
            Start
          </button>
          <button type="button" class="button" onClick={close}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
