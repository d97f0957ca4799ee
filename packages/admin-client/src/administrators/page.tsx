import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Badge } from '../kit/notices.tsx';
import { PageHeader } from '../kit/page.tsx';
import { useAdministrator, useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { AddDialog, type Listed, PasswordDialog, PrivilegesDialog } from './dialogs.tsx';
import { FactorPolicy } from './factor-policy.tsx';
import { PrivilegeBadges } from './privileges.tsx';

export function Page(): VNode {
  const { call, notify, session } = useServices();
  const me = useAdministrator();
  const roster = useCommand('administrators.list', {});
  const [dialog, setDialog] = useState<VNode | null>(null);

  function onDone(done: string): void {
    notify(done);
    roster.reload();
    // The change may have been to oneself.
    void session.identify();
  }

  const wiring = { onDone, onClose: (): void => setDialog(null) };

  function actions(row: Listed): VNode {
    const { email } = row;
    const confirm = {
      title: 'Remove this administrator?',
      text: `${email} is logged out at once. Their entries stay in the audit log.`,
    };
    const remove = (): Promise<void> =>
      call('administrators.remove', { email }).then(() => onDone(`Removed ${email}.`));
    return (
      <>
        <button
          type="button"
          class="button"
          aria-label={`Privileges of ${email}`}
          onClick={() => setDialog(<PrivilegesDialog of={row} {...wiring} />)}
        >
          Privileges
        </button>
        <button
          type="button"
          class="button"
          aria-label={`Reset password of ${email}`}
          onClick={() => setDialog(<PasswordDialog of={row} {...wiring} />)}
        >
          Reset password
        </button>
        <ActionButton label={`Remove ${email}`} confirm={confirm} run={remove}>
          Remove
        </ActionButton>
      </>
    );
  }

  function factor({ email, hasFactor }: Listed): VNode {
    if (!hasFactor) return <Badge>Password only</Badge>;
    const confirm = {
      title: 'Reset this second factor?',
      text: `${email} is logged out at once, and their password alone then lets them in. Make sure that it is they who ask.`,
    };
    const reset = (): Promise<void> =>
      call('administrators.resetFactor', { email }).then(() => onDone(`Reset the second factor of ${email}.`));
    return (
      <>
        <Badge tone="good">Second factor</Badge>{' '}
        <ActionButton label={`Reset the second factor of ${email}`} confirm={confirm} run={reset}>
          Reset
        </ActionButton>
      </>
    );
  }

  const columns: Column<Listed>[] = [
    {
      title: 'E-mail address',
      cell: (row) => (
        <>
          <Link to={`audit?${new URLSearchParams({ actor: row.email })}`}>{row.email}</Link>
          {row.id === me.id && <span class="muted"> (you)</span>}
          <div class="cell-note">{factor(row)}</div>
        </>
      ),
    },
    { title: 'Privileges', kind: 'wide', cell: ({ privileges }) => <PrivilegeBadges privileges={privileges} /> },
    { title: 'Last log-in', cell: ({ lastLoginAt }) => <Time at={lastLoginAt} relative /> },
    { title: 'Added', cell: ({ createdAt }) => <Time at={createdAt} relative /> },
    { title: 'Actions', kind: 'actions', cell: actions },
  ];

  return (
    <>
      <PageHeader
        title="Administrators"
        summary="A change applies at once, in open sessions too. One owner always remains."
      >
        <button type="button" class="button primary" onClick={() => setDialog(<AddDialog {...wiring} />)}>
          Add an administrator
        </button>
      </PageHeader>
      <Loaded data={roster}>
        {({ administrators }) => (
          <Table
            label="Administrators"
            columns={columns}
            rows={administrators}
            rowKey={({ id }) => id}
            empty="Nobody yet."
          />
        )}
      </Loaded>
      <FactorPolicy onDone={onDone} />
      {dialog}
    </>
  );
}
