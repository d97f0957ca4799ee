import { ErrorText } from '@parlour/client-kit/error-text.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { explain } from './explain.ts';
import './form.css';

const inputs = {
  name: { type: 'text', autocomplete: 'nickname', dir: 'auto' },
  // Not `type="email"`, under which browsers rewrite addresses that are not in ASCII.
  email: { type: 'text', autocomplete: 'username', inputMode: 'email', autocapitalize: 'off', dir: 'ltr' },
  password: { type: 'password', autocomplete: 'new-password' },
  currentPassword: { type: 'password', autocomplete: 'current-password' },
} as const;

export type FieldName = keyof typeof inputs;

interface Field {
  readonly label: string;
  readonly hint?: string;
  readonly initial?: string | undefined;
  readonly autocomplete?: 'current-password' | 'email';
}

export interface FormProps<Name extends FieldName> {
  /** In order, by the name that each has in the command's input. */
  readonly fields: Readonly<Partial<Record<Name, Field>>>;
  readonly action: string;
  readonly tone?: 'primary' | 'danger' | 'plain';
  /** May give words that say that it worked. */
  submit(values: Record<Name, string>): Promise<unknown>;
}

/** A refusal is put into words, and the field at fault takes the focus. What was typed stays. */
export function Form<Name extends FieldName>({ fields, action, tone = 'primary', submit }: FormProps<Name>): VNode {
  const translator = useTranslation();
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const [outcome, setOutcome] = useState('');
  const { busy, error, run } = useAction();
  const problem = error === null ? null : explain(translator, error, Object.keys(fields));

  useEffect(() => {
    if (error !== null) form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [error]);

  async function send(element: HTMLFormElement): Promise<void> {
    setOutcome('');
    const said = await submit(Object.fromEntries(new FormData(element)) as Record<Name, string>);
    element.reset();
    if (typeof said === 'string') setOutcome(said);
  }

  return (
    <form
      class="account-form"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        run(() => send(event.currentTarget));
      }}
    >
      {(Object.entries(fields) as [Name, Field][]).map(([name, field]) => (
        <Input key={name} name={name} field={field} errorId={problem?.field === name ? id : null} />
      ))}
      {problem && <ErrorText text={problem.text} id={id} />}
      <div>
        <button type="submit" class={`button ${tone}`} aria-disabled={busy}>
          {action}
        </button>
        <p class="account-outcome" role="status">
          {outcome}
        </p>
      </div>
    </form>
  );
}

function Input({ name, field, errorId }: { name: FieldName; field: Field; errorId: string | null }): VNode {
  const id = useId();
  const hint = field.hint && (
    <p class="hint" id={`${id}-hint`}>
      {field.hint}
    </p>
  );
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      <input
        {...inputs[name]}
        autocomplete={field.autocomplete ?? inputs[name].autocomplete}
        id={id}
        name={name}
        required
        spellcheck={false}
        defaultValue={field.initial}
        aria-invalid={errorId !== null}
        aria-describedby={errorId ?? (hint ? `${id}-hint` : undefined)}
      />
      {hint}
    </div>
  );
}
