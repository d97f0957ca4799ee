import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './choice.css';

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** One of a few, all in sight. */
export function Choice<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={option.label} data-chosen={option.value === value}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many, in a menu. */
export function Menu<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();

  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option.value);
  }

  return (
    <div class="field">
      <label for={id}>{legend}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option) => (
          <option key={option.label} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
