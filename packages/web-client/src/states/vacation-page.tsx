import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Output } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { describeAllowance, describeRemainder } from '../clock/durations.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { Lamp } from '../ui/lamp.tsx';
import { DeadEnd, ErrorLine, Failure, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import './states.css';

type Status = Output<Commands['player']['state.get']>;

export function Page(): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  const account = useStore(session.account);
  if (visitor.state === 'checking') return <Spinner />;
  if (visitor.state === 'failed') return <Failure error={visitor.error} retry={session.identify} />;
  if (visitor.state === 'known' && account?.kind === 'account') {
    return <Vacation client={visitor.client} away={account.state === 'vacation'} />;
  }
  return (
    <DeadEnd title={t('vacation.title')} text={t('vacation.needsAccount')}>
      <Link to={visitor.state === 'known' ? 'register?next=vacation' : 'login?next=vacation'} class="button primary">
        {t(visitor.state === 'known' ? 'account.register' : 'account.logIn')}
      </Link>
    </DeadEnd>
  );
}

function Vacation({ client, away }: { client: PlayerClient; away: boolean }): VNode {
  const { t } = useTranslation();
  const status = useLoad(() => client.call('state.get', {}), [client, away]);
  const changing = useAction();
  const title = t(away ? 'vacation.titleAway' : 'vacation.title');
  useTitle(title);

  return (
    <section class="card narrow">
      <Lamp lit={!away} />
      <Heading>{title}</Heading>
      <p>{t('vacation.lead')}</p>
      {status.state === 'loading' && <Spinner />}
      {status.state === 'ready' && <Credit {...status.value} />}
      {status.state === 'failed' && (
        <>
          <ErrorLine error={status.error} />
          <RetryButton retry={status.retry} />
        </>
      )}
      <button
        type="button"
        class="button primary"
        aria-disabled={changing.busy}
        onClick={() => changing.run(() => client.call(away ? 'vacation.end' : 'vacation.start', {}))}
      >
        {t(away ? 'vacation.end' : 'vacation.start')}
      </button>
      <ErrorLine error={changing.error} />
      {!away && <p class="hint">{t('vacation.quickGames')}</p>}
    </section>
  );
}

function Credit({ credit, until }: Status): VNode | null {
  const translator = useTranslation();
  const { t, rich } = translator;
  if (!credit) return null;
  const span = (ms: number): string => describeAllowance(ms / 1000, translator);
  const { ms, capMs, earnedMs, earnedEveryMs } = credit;
  return (
    <div class="vacation-credit">
      <p>
        {rich('vacation.credit', { time: <strong>{describeRemainder(Math.floor(ms / 1000), translator)}</strong> })}
      </p>
      <span class="vacation-gauge">
        <span style={{ inlineSize: `${(100 * ms) / Math.max(capMs, ms, 1)}%` }} />
      </span>
      <p class="hint">
        {until === null
          ? t('vacation.earning', { earned: span(earnedMs), period: span(earnedEveryMs), cap: span(capMs) })
          : t('vacation.until', { until })}
      </p>
    </div>
  );
}
