import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Match } from '@parlour/protocol';
import { CommandError, request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { lazy } from '../app/lazy.ts';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { CodeForm } from './code-form.tsx';

const RoomDoor = lazy(async () => (await import('../room/door.tsx')).Door);

/** Whether a "not found" is about a match or a room that has been deleted for its age. */
export function isDeleted(error: unknown): error is CommandError {
  return error instanceof CommandError && error.details?.reason === 'deleted';
}

export function NoSuchTable({ error }: { error: unknown }): VNode {
  const { t } = useTranslation();
  if (isDeleted(error)) {
    return <DeadEnd title={t('table.deleted')} text={t('table.deletedText', { days: Number(error.details?.days) })} />;
  }
  return (
    <DeadEnd title={t('table.notFound')} text={t('error.match_not_found')}>
      <CodeForm />
    </DeadEnd>
  );
}

/** A match with nothing to show: it never began, or an administrator ended it without asking its rules. */
export function ClosedTable({ match }: { match: Match }): VNode {
  const { t } = useTranslation();
  const aborted = match.abandoned?.reason === 'aborted';
  return <DeadEnd title={t('status.closed')} text={t(aborted ? 'ending.aborted' : 'ending.closed')} />;
}

/** What follows a `match_not_found`: the code may be a room's. */
export function NotATable({ error, code }: { error: unknown; code: string | undefined }): VNode {
  const isRoom = error instanceof CommandError && error.details?.reason === 'room';
  return isRoom && code ? <RoomDoor code={code} /> : <NoSuchTable error={error} />;
}

/** Nobody is asked their name for a wrong code or link. If the server will not say, the page finds out later. */
export function IfTableExists({
  table,
  children,
}: {
  table: { code: string } | { matchId: string };
  children: VNode;
}): VNode {
  const { external } = useServices().session;
  const refusal = useLoad(
    () =>
      request(external, 'match.get', table).then(
        () => null,
        (error: unknown) => {
          if (hasCode(error, 'forbidden')) throw error;
          return hasCode(error, 'match_not_found') ? error : null;
        },
      ),
    [external, ...Object.values(table)],
  );
  if (refusal.state === 'loading') return <Spinner />;
  if (refusal.state === 'failed') return <Failure {...refusal} />;
  return refusal.value ? <NotATable error={refusal.value} code={'code' in table ? table.code : undefined} /> : children;
}
