import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Doorway } from '../session/doorway.tsx';
import type { Tables } from '../session/tables.ts';
import { Failure, Spinner } from '../ui/notices.tsx';
import { IfTableExists, NotATable } from './no-such-table.tsx';

/** Where a code leads. Codes are reused, so it hands over to the match's own address, which is safe to reload. */
export function JoinPage({ code }: { code: string }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const { state } = useStore(session.visitor);
  const account = useStore(session.account);
  const doorway = (
    <Doorway title={t('name.invited', { code })} action={t('name.join')} code={code} seats>
      {({ tables }) => <Joining code={code} tables={tables} />}
    </Doorway>
  );
  return state === 'newcomer' || account?.unnamed ? <IfTableExists table={{ code }}>{doorway}</IfTableExists> : doorway;
}

function Joining({ code, tables }: { code: string; tables: Tables }): VNode {
  const { router } = useServices();
  const joining = useLoad(() => tables.join(code), [tables, code]);
  useEffect(() => {
    if (joining.state === 'ready') router.replace(`m/${joining.value.id}`);
  }, [joining, router]);

  if (joining.state !== 'failed') return <Spinner />;
  return hasCode(joining.error, 'match_not_found') ? (
    <NotATable error={joining.error} code={code} />
  ) : (
    <Failure {...joining} />
  );
}
