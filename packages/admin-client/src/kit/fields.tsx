import { useFocus } from '@parlour/client-kit/use-focus.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  onChange(value: Value): void;
  readonly hint?: ComponentChildren;
  /** Shown in the hint's place. */
  readonly problem?: string | null;
  /** Leaves the label to screen readers, as in a table's cell. */
  readonly hideLabel?: boolean;
  readonly required?: boolean;
  readonly disabled?: boolean;
}

interface Wiring {
  readonly id: string;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': boolean;
}

type Labelling = Pick<FieldProps<never>, 'label' | 'hint' | 'problem' | 'hideLabel'>;

function Field({ label, hint, problem, hideLabel, children }: Labelling & { children(wiring: Wiring): VNode }): VNode {
  const id = useId();
  const note = problem || hint;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(problem) })}
      {note && (
        <p id={`${id}-note`} class={problem ? 'error-line' : 'hint'}>
          {note}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  readonly type?: 'text' | 'password' | 'search' | 'number' | 'datetime-local';
  readonly inputMode?: 'email' | 'numeric' | 'decimal';
  readonly autocomplete?: string;
  readonly placeholder?: string;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number | 'any';
  readonly maxLength?: number;
  /** Takes the focus as it appears. */
  readonly focused?: boolean;
}

export function TextField({
  label,
  hint,
  problem,
  hideLabel,
  value = '',
  onChange,
  type = 'text',
  focused,
  ...rest
}: TextProps): VNode {
  const input = useFocus<HTMLInputElement>();
  // Preact's types tie each `type` to its own roles, and so take no union of them.
  const typed = { type } as { type: 'text' };
  return (
    <Field {...{ label, hint, problem, hideLabel }}>
      {(wiring) => (
        <input
          {...wiring}
          {...rest}
          {...typed}
          ref={focused ? input : null}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface AreaProps extends FieldProps<string> {
  readonly rows?: number;
  readonly maxLength?: number;
  readonly lang?: string;
  readonly dir?: 'ltr' | 'rtl' | 'auto';
}

export function TextArea({ label, hint, problem, hideLabel, value = '', onChange, ...rest }: AreaProps): VNode {
  return (
    <Field {...{ label, hint, problem, hideLabel }}>
      {(wiring) => (
        <textarea {...wiring} {...rest} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </Field>
  );
}

interface SelectProps extends FieldProps<string> {
  /** Values, or pairs of value and text. */
  readonly options: readonly (string | readonly [string, string])[];
  /** The text of a first option whose value is empty, such as "All". */
  readonly any?: string;
}

export function SelectField({
  label,
  hint,
  problem,
  hideLabel,
  value = '',
  onChange,
  options,
  any,
  ...rest
}: SelectProps): VNode {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option));
  return (
    <Field {...{ label, hint, problem, hideLabel }}>
      {(wiring) => (
        <select {...wiring} {...rest} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {any !== undefined && <option value="">{any}</option>}
          {pairs.map(([key, text]) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, hint, hideLabel, value = false, onChange, disabled }: FieldProps<boolean>): VNode {
  const hintId = useId();
  return (
    <div class="check-field">
      <label>
        <input
          type="checkbox"
          checked={value}
          disabled={disabled}
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span class={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </label>
      {hint && (
        <p id={hintId} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}
