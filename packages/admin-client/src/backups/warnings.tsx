import { Link } from '@parlour/client-kit/link.tsx';
import type { ComponentChildren, VNode } from 'preact';
import { useCommand } from '../kit/data.tsx';
import { formatBytes } from '../kit/formats.ts';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

export type BackupStatus = OutputOf<'backups.get'>;

function findWarnings({ failure, overdue, lastAt, disks }: BackupStatus): ComponentChildren[] {
  const warnings: ComponentChildren[] = [];
  if (failure !== null) warnings.push([<strong key="what">The last backup failed.</strong>, ' ', failure]);
  if (overdue && lastAt === null) warnings.push(<strong>There is no backup yet.</strong>);
  if (overdue && lastAt !== null) {
    warnings.push(
      <strong>
        The last backup was taken <Time at={lastAt} relative />.
      </strong>,
    );
  }
  const low = disks.filter((disk) => disk.low);
  if (low.length > 0) {
    const spaces = low.map(({ holds, freeBytes }) => `${formatBytes(freeBytes)} for the ${holds}`).join(' and ');
    warnings.push([<strong key="what">Disk space is low.</strong>, ` There is ${spaces}. Free some, or add more.`]);
  }
  return warnings;
}

/** Nothing while all is well. */
export function Warnings({ status, children }: { status: BackupStatus; children?: ComponentChildren }): VNode | null {
  const warnings = findWarnings(status);
  if (warnings.length === 0) return null;
  return (
    <div class="callout bad stack" role="alert">
      {warnings.map((warning, place) => (
        <p key={place}>{warning}</p>
      ))}
      {children}
    </div>
  );
}

export function DashboardWarnings(): VNode | null {
  const { value } = useCommand('backups.get', {}, { refreshMs: 30_000 });
  if (!value) return null;
  return (
    <Warnings status={value}>
      <Link to="backups">See the backups</Link>
    </Warnings>
  );
}
