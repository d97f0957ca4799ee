import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { TextField } from '../kit/fields.tsx';
import { LinkDialog } from '../kit/link-dialog.tsx';
import { Badge } from '../kit/notices.tsx';
import { Panel } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

type Invitation = OutputOf<'invitations.list'>['invitations'][number];
type Made = OutputOf<'invitations.create'>;

const statuses = { open: 'Open', used: 'Used up', expired: 'Expired', revoked: 'Revoked' };

export function Invitations(): VNode {
  const { call, notify } = useServices();
  const list = useCommand('invitations.list', {}, { refreshMs: 30_000 });
  const [asking, setAsking] = useState(false);
  const [made, setMade] = useState<Made | null>(null);

  function revokeButton({ id, note, status }: Invitation): VNode | null {
    if (status !== 'open') return null;
    const confirm = { title: 'Revoke this invitation?', text: 'Its link stops working. Accounts made with it stay.' };
    async function revoke(): Promise<void> {
      await call('invitations.revoke', { invitationId: id }).finally(list.reload);
      notify('The invitation is revoked.');
    }
    return (
      <ActionButton label={`Revoke ${note}`} confirm={confirm} run={revoke}>
        Revoke
      </ActionButton>
    );
  }

  const columns: Column<Invitation>[] = [
    { title: 'For', kind: 'wide', cell: ({ note }) => <bdi>{note || '–'}</bdi> },
    {
      title: 'Status',
      cell: ({ status }) => <Badge tone={status === 'open' ? 'good' : 'plain'}>{statuses[status]}</Badge>,
    },
    { title: 'Used', kind: 'number', cell: ({ uses, maxUses }) => `${uses} of ${maxUses}` },
    { title: 'Expires', cell: ({ expiresAt }) => <Time at={expiresAt} relative /> },
    { title: 'Made by', cell: ({ createdBy }) => createdBy },
    { title: 'Actions', kind: 'actions', cell: revokeButton },
  ];

  function onMade(invitation: Made): void {
    setMade(invitation);
    list.reload();
  }

  const invite = (
    <button type="button" class="button primary" onClick={() => setAsking(true)}>
      Make an invitation
    </button>
  );
  return (
    <Panel title="Invitations" actions={invite}>
      <Loaded data={list}>
        {({ invitations }) => (
          <Table
            label="Invitations"
            columns={columns}
            rows={invitations}
            rowKey={({ id }) => id}
            empty="None yet. An invitation is a link by which people register, with any address."
          />
        )}
      </Loaded>
      {asking && <InviteDialog onMade={onMade} onClose={() => setAsking(false)} />}
      {made && (
        <LinkDialog title="Invitation link" link={made.link} onClose={() => setMade(null)}>
          Pass this to those whom you invite. It works until <Time at={made.expiresAt} />, and is not shown again.
        </LinkDialog>
      )}
    </Panel>
  );
}

function InviteDialog({ onMade, onClose }: { onMade(made: Made): void; onClose(): void }): VNode {
  const { call } = useServices();
  const [note, setNote] = useState('');
  const [uses, setUses] = useState('1');
  const [days, setDays] = useState('7');
  const make = async (): Promise<void> =>
    onMade(await call('invitations.create', { note, maxUses: Number(uses), days: Number(days) }));
  const count = { type: 'number', required: true, min: 1 } as const;

  return (
    <FormDialog title="Make an invitation" submit="Make the link" onSubmit={make} onClose={onClose}>
      <TextField label="For" hint="Only administrators see this." maxLength={100} value={note} onChange={setNote} />
      <TextField label="Accounts that it can make" {...count} max={10_000} value={uses} onChange={setUses} />
      <TextField label="Days that it lasts" {...count} max={365} value={days} onChange={setDays} />
    </FormDialog>
  );
}
