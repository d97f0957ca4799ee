import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { choiceOf, type Wording } from '../labels.ts';
import type { Field } from './fields.ts';

type TypedField = Field<'number' | 'text' | 'lines' | 'json'>;
export type InputField = TypedField | Field<'boolean' | 'choice'>;

interface InputProps<Shape = InputField> {
  readonly field: Shape;
  readonly value: unknown;
  readonly wording: Wording;
  readonly attributes: { readonly id: string; readonly 'aria-describedby': string; readonly 'aria-invalid': boolean };
  onChange(value: unknown): void;
}

/** Text that may be longer than this gets several lines. */
const longestLine = 120;

/** The one control of a field. */
export function Input(props: InputProps): VNode {
  const { field, attributes, onChange } = props;
  const value = props.value === undefined ? field.default : props.value;
  if (field.kind === 'choice') return <Select {...props} field={field} value={value} />;
  if (field.kind !== 'boolean') return <Typed {...props} field={field} value={value} />;
  return <input {...attributes} type="checkbox" checked={value === true} onChange={() => onChange(value !== true)} />;
}

function Select({ field, value, wording, attributes, onChange }: InputProps<Field<'choice'>>): VNode {
  const { choices, name } = field;
  return (
    <select
      {...attributes}
      value={choices.findIndex((choice) => choice.value === value)}
      onChange={({ currentTarget }) => onChange(choices[Number(currentTarget.value)]?.value)}
    >
      {!field.required && field.default === undefined && <option value={-1}>{wording.site('board.unset')}</option>}
      {choices.map((choice, index) => (
        <option key={index} value={index}>
          {wording.game(`${name}.${choice.value}`) ?? choice.title ?? choiceOf(wording, name, choice.value)}
        </option>
      ))}
    </select>
  );
}

function Typed({ field, value, wording, attributes, onChange }: InputProps<TypedField>): VNode {
  // Kept as text, so that the field may be empty or half typed on the way to a value.
  const [text, setText] = useState(() => write(field, value));

  function onInput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    setText(currentTarget.value);
    try {
      onChange(read(field, currentTarget.value));
      currentTarget.setCustomValidity('');
    } catch {
      currentTarget.setCustomValidity(wording.site('board.notJson'));
    }
  }

  const required = field.required && field.default === undefined && field.kind !== 'lines';
  const shared = { ...attributes, value: text, required, onInput };
  if (field.kind === 'number') {
    const { min, max, whole } = field;
    const placeholder = write(field, field.default);
    return <input {...shared} {...{ min, max, placeholder }} type="number" step={whole ? 1 : 'any'} />;
  }
  if (field.kind === 'json') return <textarea {...shared} class="schema-json" dir="ltr" rows={2} spellcheck={false} />;
  if (field.kind === 'lines') return <textarea {...shared} dir="auto" rows={4} />;
  const limits = { minLength: field.min, maxLength: field.max };
  if ((field.max ?? 0) > longestLine) return <textarea {...shared} {...limits} dir="auto" rows={3} />;
  return <input {...shared} {...limits} type="text" dir="auto" autocomplete="off" />;
}

function write({ kind }: TypedField, value: unknown): string {
  if (value === undefined || value === null) return '';
  if (kind === 'json') return JSON.stringify(value);
  return Array.isArray(value) ? value.join('\n') : String(value);
}

function read(field: TypedField, text: string): unknown {
  if (field.kind === 'lines') return text.split('\n').flatMap((line) => line.trim() || []);
  // Emptying a text is a choice where it had a default.
  if (field.kind === 'text') return text === '' && field.default === undefined ? undefined : text;
  if (text.trim() === '') return undefined;
  return field.kind === 'number' ? Number(text) : JSON.parse(text);
}
