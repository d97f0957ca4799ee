import type { VNode } from 'preact';
import { FormDialog } from '../kit/dialog.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { SelectField, TextArea, TextField } from '../kit/fields.tsx';
import { formatTime, parseTime } from '../kit/formats.ts';
import { useServices } from '../kit/services.ts';
import { conditions, type Profile } from './labels.tsx';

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
  const edit = useDrafts(`players/${player.id}`, `Ban of ${player.name}`);
  const editing = edit({
    name: 'ban',
    value: {
      reason: ban?.reason ?? '',
      length: ban ? (ban.until === null ? 'endless' : 'date') : '24',
      date: ban?.until ? formatTime(ban.until).slice(0, 16).replace(' ', 'T') : '',
    },
    version: player.version,
  });
  const { reason, length, date } = editing.value;
  const set = (field: keyof typeof editing.value) => (typed: string) =>
    editing.write({ ...editing.value, [field]: typed });

  async function findEnd(): Promise<number | undefined> {
    if (length === 'endless') return undefined;
    if (length !== 'date') return (await call('ping', {})).now + Number(length) * 3_600_000;
    const end = parseTime(date);
    if (end === undefined) throw new Error('Give the date on which the ban ends.');
    return end;
  }

  async function submit(): Promise<void> {
    await call('player.ban', { playerId: player.id, reason, until: await findEnd(), version: editing.version }).finally(
      onDone,
    );
    editing.markSaved();
    notify('The player is banned.');
  }

  return (
    <FormDialog title="Ban this player" submit="Ban" danger onSubmit={submit} onCancel={editing.drop} onClose={onClose}>
      <p>They are disconnected at once, and forfeit the games that they are playing.</p>
      <TextArea
        label="Reason"
        hint="The player sees it."
        required
        maxLength={500}
        value={reason}
        onChange={set('reason')}
      />
      <SelectField label="Length" options={lengths} value={length} onChange={set('length')} />
      {length === 'date' && (
        <TextField label="End" type="datetime-local" required value={date} onChange={set('date')} />
      )}
      <Conflict editing={editing}>
        {ban ? (
          <>
            Someone banned them meanwhile, {ban.until === null ? 'with no end' : `until ${formatTime(ban.until)}`}:{' '}
            <bdi>{ban.reason}</bdi>
          </>
        ) : (
          `Their state changed meanwhile to: ${conditions[player.standing].text}.`
        )}
      </Conflict>
    </FormDialog>
  );
}
