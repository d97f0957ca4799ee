import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CheckField, type FieldProps, TextField } from '../kit/fields.tsx';

export function NewPasswordField(props: FieldProps<string>): VNode {
  const [shown, setShown] = useState(false);
  const type = shown ? 'text' : 'password';
  return (
    <>
      <TextField {...props} type={type} autocomplete="new-password" hint="At least 10 characters." required />
      <CheckField label="Show what I type" value={shown} onChange={setShown} />
    </>
  );
}
