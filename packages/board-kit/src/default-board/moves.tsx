import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Host } from '../contract.ts';
import { choiceOf, isRecord, isScalar, labelOf } from '../labels.ts';
import { fieldOf, startingValue } from '../schema-form/fields.ts';
import { SchemaForm } from '../schema-form/schema-form.tsx';
import { kindKeys, type MoveGroup, type Option, pick } from './move-groups.ts';
import { isSeat } from './shapes.ts';
import { useTable } from './values.tsx';

/** A group with more moves than this gets menus in place of buttons. */
const mostButtons = { ofOneValue: 16, ofSeveral: 4 };
const mostGroups = 40;
const longestLabel = 120;

/** The legal moves, a row for each kind. */
export function MoveList({ groups, host }: { groups: readonly MoveGroup[]; host: Host }): VNode {
  const { wording } = useTable();
  return (
    <section class="plain-moves" aria-label={wording.site('board.moves')} data-open={host.canMove}>
      {groups.slice(0, mostGroups).map((group) => (
        <Group key={group.id} group={group} host={host} />
      ))}
      {groups.length > mostGroups && (
        <p class="hint">{wording.site('board.more', { count: groups.length - mostGroups })}</p>
      )}
    </section>
  );
}

function Group({ group, host }: { group: MoveGroup; host: Host }): VNode {
  const { title, fields } = useWords(group);
  const [wishes, setWishes] = useState<Record<number, string>>({});
  const { wording } = useTable();
  const { options } = group;

  const button = ({ move }: Option, text: string, name = text): VNode => (
    <button
      key={JSON.stringify(move)}
      type="button"
      class="button brass"
      aria-label={name === text ? undefined : name}
      aria-disabled={!host.canMove}
      onClick={() => host.canMove && host.send(move)}
    >
      <bdi>{text}</bdi>
    </button>
  );

  if (fields.length === 0) return <>{options.map((option) => button(option, title))}</>;
  if (options.length <= (fields.length === 1 ? mostButtons.ofOneValue : mostButtons.ofSeveral)) {
    const textOf = ({ values }: Option): string =>
      fields.map(({ label, say, index }) => `${fields.length > 1 ? `${label} ` : ''}${say(values[index])}`).join(', ');
    return (
      <fieldset class="plain-group">
        <legend class={title === '' ? 'visually-hidden' : undefined}>{title || wording.site('board.move')}</legend>
        {options.map((option) => button(option, textOf(option), `${title} ${textOf(option)}`.trim()))}
      </fieldset>
    );
  }

  const { choices, option } = pick(group, wishes);
  const action = fields.length === 1 || title === '' ? wording.site('board.play') : title;
  return (
    <fieldset class="plain-group" aria-label={title || wording.site('board.move')}>
      {fields.map(({ label, say, index }) => (
        <label key={index} class="field">
          <span>{fields.length === 1 ? title || wording.site('board.move') : label}</span>
          <select
            value={JSON.stringify(option.values[index])}
            onChange={({ currentTarget }) => setWishes({ ...wishes, [index]: currentTarget.value })}
          >
            {choices[index]?.map((value) => (
              <option key={JSON.stringify(value)} value={JSON.stringify(value)}>
                {say(value)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button
        type="button"
        class="button brass"
        aria-disabled={!host.canMove}
        onClick={() => host.canMove && host.send(option.move)}
      >
        {action}
      </button>
    </fieldset>
  );
}

interface GroupWords {
  /** What all of the group's moves are called: "Bid" for `{bid: {count, face}}` and for `{type: 'bid', count, face}`. */
  readonly title: string;
  /** The values that tell its moves apart. */
  readonly fields: readonly { readonly index: number; readonly label: string; say(value: unknown): string }[];
}

function useWords({ paths, options }: MoveGroup): GroupWords {
  const { wording, names } = useTable();

  function say(key: string, value: unknown): string {
    if (isSeat(key, value, names.length)) return names[value] ?? '';
    if (isScalar(value)) return choiceOf(wording, key, value).slice(0, longestLabel);
    const parts = Object.values(value as object).map((part) => say(key, part));
    return parts.join(isRecord(value) ? ' ' : ', ').slice(0, longestLabel) || wording.site('board.none');
  }

  const all = paths.map((path, index) => {
    const key = path.at(-1) ?? '';
    const sharesKey = paths.some((other) => other !== path && other.at(-1) === key);
    const label = (sharesKey ? path.slice(-2) : [key]).map((step) => labelOf(wording, step)).join(' ');
    return { index, key, label, say: (value: unknown) => say(key, value) };
  });
  const kind =
    paths.length > 1 ? all.find(({ key, index }) => kindKeys.includes(key) && paths[index]?.length === 1) : undefined;
  if (kind) return { title: kind.say(options[0]?.values[kind.index]), fields: all.filter((field) => field !== kind) };

  const [root = '', ...otherRoots] = new Set(paths.map(([first]) => first));
  const title = otherRoots.length > 0 || kindKeys.includes(root) ? '' : labelOf(wording, root);
  // `{pass: true}` and `{pass: {}}` say it all with their key.
  const isFlag =
    paths.length === 1 && options.length === 1 && /^(true|null|\{\})$/.test(JSON.stringify(options[0]?.values[0]));
  return isFlag ? { title: title || wording.site('board.play'), fields: [] } : { title, fields: all };
}

/** For moves that cannot be listed: a form made from their schema, or else a field for JSON. */
export function MoveForm({ host }: { host: Host }): VNode {
  const { wording } = useTable();
  const { moveSchema, canMove } = host;
  const field = useMemo(() => fieldOf(isRecord(moveSchema) ? moveSchema : {}), [moveSchema]);
  const [move, setMove] = useState(() => startingValue(field));
  const [played, setPlayed] = useState(0);
  const fields = useRef<HTMLDivElement>(null);
  // Emptying the form replaces the field in which Enter was pressed.
  useLayoutEffect(() => {
    if (played > 0 && document.activeElement === document.body)
      fields.current?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }, [played]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!canMove || host.pending.length > 0 || !(await host.send(move))) return;
    setMove(startingValue(field));
    setPlayed(played + 1);
  }

  return (
    <form class="plain-moves plain-form" aria-label={wording.site('board.moves')} data-open={canMove} onSubmit={submit}>
      <div ref={fields} key={played}>
        <SchemaForm
          field={field}
          value={move}
          wording={wording}
          label={wording.site('board.move')}
          onChange={setMove}
          path="move"
          problems={[]}
        />
      </div>
      <button type="submit" class="button brass" aria-disabled={!canMove}>
        {wording.site('board.send')}
      </button>
    </form>
  );
}
