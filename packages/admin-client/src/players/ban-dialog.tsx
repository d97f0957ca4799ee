import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../kit/dialog.tsx';
import { SelectField, TextArea, TextField } from '../kit/fields.tsx';
import { formatTime, parseTime } from '../kit/formats.ts';
import { useServices } from '../kit/services.ts';
import type { Profile } from './labels.tsx';

const lengths = [
  ['1', 'An hour'],
  ['24', 'A day'],
  ['168', 'A week'],
  ['720', '30 days'],
  ['date', 'Until a date'],
  ['endless', 'No end'],
] as const;

interface BanDialogProps {
  readonly player: Profile;
  onDone(): void;
  onClose(): void;
}

export function BanDialog({ player, onDone, onClose }: BanDialogProps): VNode {
  const { call, notify } = useServices();
  const ban = player.standing === 'banned' ? player : null;
  const [reason, setReason] = useState(ban?.reason ?? '');
  const [length, setLength] = useState(ban ? (ban.until === null ? 'endless' : 'date') : '24');
  const [date, setDate] = useState(ban?.until ? formatTime(ban.until).slice(0, 16).replace(' ', 'T') : '');

  async function findEnd(): Promise<number | undefined> {
    if (length === 'endless') return undefined;
    if (length !== 'date') return (await call('ping', {})).now + Number(length) * 3_600_000;
    const end = parseTime(date);
    if (end === undefined) throw new Error('Give the date on which the ban ends.');
    return end;
  }

  async function submit(): Promise<void> {
    await call('player.ban', { playerId: player.id, reason, until: await findEnd() });
    notify('The player is banned.');
    onDone();
  }

  return (
    <FormDialog title="Ban this player" submit="Ban" danger onSubmit={submit} onClose={onClose}>
      <p>They are disconnected at once, and forfeit the games that they are playing.</p>
      <TextArea
        label="Reason"
        hint="The player sees it."
        required
        maxLength={500}
        value={reason}
        onChange={setReason}
      />
      <SelectField label="Length" options={lengths} value={length} onChange={setLength} />
      {length === 'date' && <TextField label="End" type="datetime-local" required value={date} onChange={setDate} />}
    </FormDialog>
  );
}
