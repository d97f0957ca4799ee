import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';

interface Props {
  readonly label: string;
  readonly template?: string;
  readonly language?: string;
}

export function SendTest({ label, template, language }: Props): VNode {
  const { call, notify } = useServices();
  const [to, setTo] = useState(useAdministrator().email);
  const [open, setOpen] = useState(false);

  async function send(): Promise<void> {
    await call('mail.test', { to, template, language });
    notify(`Queued a mail to ${to}.`);
  }

  return (
    <>
      <button type="button" class="button primary" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <FormDialog title={label} submit="Send" onSubmit={send} onClose={() => setOpen(false)}>
          <TextField
            label="To"
            hint="It joins the queue like any other mail, and the queue shows how it went."
            inputMode="email"
            maxLength={254}
            required
            value={to}
            onChange={setTo}
          />
        </FormDialog>
      )}
    </>
  );
}
