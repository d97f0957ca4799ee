import type { VNode } from 'preact';
import { TextField } from '../kit/fields.tsx';

interface CodeProps {
  readonly label?: string;
  readonly focused?: boolean;
  readonly value: string;
  onChange(value: string): void;
}

/** Asks for a code of the second factor. It has the full keyboard, since recovery codes hold letters. */
export function CodeField({ label = 'Code', ...field }: CodeProps): VNode {
  const hint = 'From your authenticator app, or one of your recovery codes.';
  return <TextField {...field} label={label} hint={hint} autocomplete="one-time-code" maxLength={64} required />;
}
