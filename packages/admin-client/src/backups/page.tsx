import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { formatBytes } from '../kit/formats.ts';
import { Facts, PageHeader } from '../kit/page.tsx';
import { usePrivilege, useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { type BackupStatus, Warnings } from './warnings.tsx';

type File = BackupStatus['files'][number];

function DownloadLink({ name, label, children }: { name: string; label?: string; children: string }): VNode {
  return (
    <a class="button" href={`../api/v1/admin/backups/${name}`} download aria-label={label}>
      {children}
    </a>
  );
}

const fileColumn: Column<File> = {
  title: 'Backup',
  kind: 'wide',
  cell: ({ name, takenAt, bytes }) => (
    <>
      <code>{name}</code>
      <p class="hint">
        <Time at={takenAt} relative />, {formatBytes(bytes)}
      </p>
    </>
  ),
};

const downloadColumn: Column<File> = {
  title: 'Actions',
  kind: 'actions',
  cell: ({ name }) => (
    <DownloadLink name={name} label={`Download ${name}`}>
      Download
    </DownloadLink>
  ),
};

function Stored({ status, isOwner }: { status: BackupStatus; isOwner: boolean }): VNode {
  const { folder, kept, running, lastAt, files, disks } = status;
  const disk = disks.find(({ holds }) => holds === 'backups');
  return (
    <>
      <Facts
        facts={{
          'Last backup': <span role="status">{running ? 'Being taken…' : <Time at={lastAt} relative />}</span>,
          Schedule: kept > 0 ? `Daily at 03:17 UTC, keeping ${kept}` : 'Off: the constant backups.kept is 0',
          Folder: <code>{folder}</code>,
          'Free space': disk && formatBytes(disk.freeBytes),
        }}
      />
      <Table
        label="Backups"
        rows={files}
        rowKey={({ name }) => name}
        columns={isOwner ? [fileColumn, downloadColumn] : [fileColumn]}
        empty="The folder holds no backup yet. An owner can take one now."
      />
    </>
  );
}

export function Page(): VNode {
  const { call } = useServices();
  const backups = useCommand('backups.get', {}, { refreshMs: 2000 });
  const isOwner = usePrivilege('administrators');
  const { folder = null, kept = 0, running = false } = backups.value ?? {};
  return (
    <>
      <PageHeader
        title="Backups"
        summary="A backup holds every address and password hash, and is not encrypted. Keep a copy on another machine."
      >
        {isOwner && folder !== null && kept > 0 && (
          <ActionButton look="primary" disabled={running} run={() => call('backups.take', {}).then(backups.reload)}>
            Back up now
          </ActionButton>
        )}
        {isOwner && <DownloadLink name="new">Download a new backup</DownloadLink>}
      </PageHeader>
      <Loaded data={backups}>
        {(status) => (
          <>
            <Warnings status={status} />
            {status.folder === null ? (
              <p class="callout">
                This server takes no backups by itself. For a daily one, set <code>BACKUP_DIR</code> to a folder that
                all nodes share, and restart them.
              </p>
            ) : (
              <Stored status={status} isOwner={isOwner} />
            )}
            <p class="hint">
              To restore one, stop the server and run <code>parlour restore --replace FILE</code>.
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}
