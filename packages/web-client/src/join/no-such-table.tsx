import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Match } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { DeadEnd, Spinner } from '../ui/notices.tsx';
import { CodeForm } from './code-form.tsx';

export function NoSuchTable(): VNode {
  const { t } = useTranslation();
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

/** Nobody is asked their name for a wrong code or link. If the server will not say, the page finds out later. */
export function IfTableExists({
  table,
  children,
}: {
  table: { code: string } | { matchId: string };
  children: VNode;
}): VNode {
  const { external } = useServices().session;
  const isWrong = useLoad(
    () =>
      request(external, 'match.get', table).then(
        () => false,
        (error: unknown) => hasCode(error, 'match_not_found'),
      ),
    [external, ...Object.values(table)],
  );
  if (isWrong.state !== 'ready') return <Spinner />;
  return isWrong.value ? <NoSuchTable /> : children;
}
