import { ErrorText } from '@parlour/client-kit/error-text.tsx';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { choiceOf, isRecord, isScalar, labelOf, type Wording } from '../labels.ts';
import { type Field, startingFields, startingValue } from './fields.ts';
import { Input, type InputField } from './inputs.tsx';
import './schema-form.css';

/** What the server found wrong with a part of the value. The path is dotted. */
interface Problem {
  readonly path: string;
  readonly message: string;
}

interface SchemaFormProps<Shape extends Field = Field> {
  readonly field: Shape;
  /** Undefined where nothing was entered, so that the default applies. */
  readonly value: unknown;
  readonly wording: Wording;
  /** What the whole value is called, if it is a single field with no title. */
  readonly label: string;
  /** The path of the whole value among the problems, such as `options`. */
  readonly path: string;
  readonly problems: readonly Problem[];
  onChange(value: unknown): void;
}

/** The controls for a value, to be put in a `<form>`. */
export function SchemaForm(props: SchemaFormProps): VNode | null {
  const { field, wording } = props;
  const label = field.name === '' ? (field.title ?? props.label) : labelOf(wording, field.name, field.title);
  if (field.kind === 'fixed') return null;
  if (field.kind === 'group') return <Group {...props} field={field} label={label} />;
  if (field.kind === 'either') return <Either {...props} field={field} label={label} />;
  if (field.kind === 'choices') return <Choices {...props} field={field} label={label} />;
  return <Single {...props} field={field} label={label} />;
}

function Group({ field, value, onChange, ...shared }: SchemaFormProps<Field<'group'>>): VNode {
  const held = [value, field.default].find(isRecord) ?? startingFields(field);
  const paths = field.fields.map(({ name }) => `${shared.path}.${name}`);
  const unplaced = shared.problems.filter((problem) => !paths.some((path) => isAt(problem, path)));
  const controls = (
    <>
      {field.fields.map((part) => (
        <SchemaForm
          {...shared}
          key={part.name}
          field={part}
          path={`${shared.path}.${part.name}`}
          value={held[part.name]}
          onChange={(changed) => onChange({ ...held, [part.name]: changed })}
        />
      ))}
      <Problems path={shared.path} problems={unplaced} />
    </>
  );
  if (field.name === '') return controls;
  return (
    <fieldset class="schema-group">
      <legend>{shared.label}</legend>
      {controls}
    </fieldset>
  );
}

/** A value with several forms, such as a move that is an answer or a vote. */
function Either({ field, ...shared }: SchemaFormProps<Field<'either'>>): VNode {
  const [chosen, setChosen] = useState(0);
  const form = field.forms[chosen];

  function choose(index: number): void {
    const next = field.forms[index];
    setChosen(index);
    shared.onChange(next && startingValue(next));
  }

  return (
    <>
      <label class="field">
        <span class="schema-label">{shared.label}</span>
        <select value={chosen} onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
          {field.forms.map((option, index) => (
            <option key={index} value={index}>
              {nameForm(option, shared.wording) ?? index + 1}
            </option>
          ))}
        </select>
      </label>
      {form && <SchemaForm {...shared} key={chosen} field={form} />}
    </>
  );
}

/** A form is known by its title, by a fixed word such as `type: 'pass'`, or else by its first key. */
function nameForm(form: Field, wording: Wording): string | undefined {
  if (form.title !== undefined) return form.title;
  const parts = form.kind === 'group' ? form.fields : [form];
  const fixed = parts.find((part) => part.kind === 'fixed');
  if (fixed && isScalar(fixed.value) && fixed.value !== true) return choiceOf(wording, fixed.name, fixed.value);
  return form.kind === 'group' && parts[0] ? labelOf(wording, parts[0].name, parts[0].title) : undefined;
}

function Choices(props: SchemaFormProps<Field<'choices'>>): VNode {
  const { field, wording, label, onChange } = props;
  const ticked: unknown[] = [props.value, field.default].find(Array.isArray) ?? [];
  const all = field.choices.map(({ value }) => value);
  const hint = hintOf(field, wording);
  return (
    <fieldset class="schema-choices">
      <legend>{label}</legend>
      {field.choices.map(({ value, title }) => (
        <label key={String(value)} class="schema-tick">
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={() => onChange(all.filter((other) => ticked.includes(other) !== (other === value)))}
          />
          {title ?? choiceOf(wording, field.name, value)}
        </label>
      ))}
      {hint && <p class="hint">{hint}</p>}
      <Problems {...props} />
    </fieldset>
  );
}

function Single(props: SchemaFormProps<InputField>): VNode {
  const { field, value, wording, label, path, problems, onChange } = props;
  const id = useId();
  const hint = hintOf(field, wording);
  const invalid = problems.some((problem) => isAt(problem, path));
  const attributes = { id, 'aria-describedby': `${id}-notes`, 'aria-invalid': invalid };
  const input = <Input {...{ field, value, wording, attributes, onChange }} />;

  return (
    <div class={field.kind === 'boolean' ? undefined : 'field'}>
      <label for={id} class={field.kind === 'boolean' ? 'schema-tick' : undefined}>
        {field.kind === 'boolean' && input}
        {label}
      </label>
      {field.kind !== 'boolean' && input}
      <div id={`${id}-notes`} class="schema-notes">
        {hint && <p class="hint">{hint}</p>}
        <Problems {...props} />
      </div>
    </div>
  );
}

function Problems({ path, problems }: Pick<SchemaFormProps, 'path' | 'problems'>): VNode | null {
  const messages = new Set(problems.filter((problem) => isAt(problem, path)).map(({ message }) => message));
  return messages.size === 0 ? null : <ErrorText text={[...messages].join(' · ')} />;
}

function isAt(problem: Problem, path: string): boolean {
  return `${problem.path}.`.startsWith(`${path}.`);
}

function hintOf(field: Field, { game, site }: Wording): string {
  const notes = [game(`${field.name}Hint`) ?? field.description];
  if (field.kind === 'lines') notes.push(site('board.lines'));
  if (field.kind === 'json') notes.push(site('board.json'));
  if (field.kind === 'number' && field.min !== undefined && field.max !== undefined)
    notes.push(site('board.range', { min: field.min, max: field.max }));
  return notes.filter(Boolean).join(' · ');
}
