import { Refusal } from '@parlour/protocol';
import { type BackupDownloads, doubleTapMs } from '../../services/backups/downloads.ts';
import type { BackupStatus } from '../../services/backups/status.ts';
import { backupTask } from '../../system/backups.ts';
import type { Ticker } from '../../system/ticker/ticker.ts';
import type { AdminHandlers } from './handlers.ts';

export function backupHandlers(
  status: BackupStatus,
  downloads: BackupDownloads,
  ticker: Ticker,
): AdminHandlers<'backups'> {
  return {
    'backups.get': () => status.get(),
    'backups.take': () =>
      status.isOn ? ticker.requestRunOnce(backupTask, doubleTapMs).then(() => ({})) : new Refusal('backups_off'),
    'backups.download': ({ name }) => downloads.offer(name),
  };
}
