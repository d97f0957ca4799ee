import { hasCode } from '@parlour/client-kit/has-code.ts';
import type { VNode } from 'preact';
import { type FieldProps, TextField } from '../kit/fields.tsx';

export function CurrentPasswordField(field: Omit<FieldProps<string>, 'label'>): VNode {
  return <TextField {...field} label="Current password" type="password" autocomplete="current-password" required />;
}

/** The server's own words speak of an address, which these forms do not ask for. */
export function blameCurrentPassword(error: unknown): never {
  throw hasCode(error, 'bad_credentials') ? new Error('That is not your current password.') : error;
}
