import { ErrorText } from '@parlour/client-kit/error-text.tsx';
import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useWayBack } from '../accounts/way-back.ts';
import { useServices } from '../app/services.ts';
import { describeError, isUnreachable, needsAccount } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Lamp } from './lamp.tsx';
import { useTitle } from './use-title.ts';

export function Spinner(): VNode {
  const { t } = useTranslation();
  return (
    <p class="spinner" role="status">
      {t('site.loading')}
    </p>
  );
}

/** Says why something failed, beside the control that tried it. */
export function ErrorLine({ error, id }: { error: unknown; id?: string }): VNode | null {
  const translator = useTranslation();
  const outdated = useOutdated(error);
  return error === null || outdated ? null : <ErrorText text={describeError(translator, error)} id={id} />;
}

/** Whether the error says that the server cannot be reached, and the connection has come back since. */
function useOutdated(error: unknown): boolean {
  const { line } = useServices().session;
  const [outdated, setOutdated] = useState<unknown>(null);

  useLayoutEffect(() => {
    if (!isUnreachable(error)) return;
    const forget = (): void => setOutdated(error);
    const unsubscribe = line.subscribe(() => line.value.status === 'open' && forget());
    // A visitor who is not yet a player has no socket.
    window.addEventListener('online', forget);
    return () => {
      unsubscribe();
      window.removeEventListener('online', forget);
    };
  }, [error, line]);

  return outdated === error;
}

export function RetryButton({ retry }: { retry: () => void }): VNode {
  const { t } = useTranslation();
  return (
    <button type="button" class="button primary" onClick={retry}>
      {t('site.retry')}
    </button>
  );
}

export function ReloadButton(): VNode {
  const { t } = useTranslation();
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {t('site.reload')}
    </button>
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly text: string;
  /** Ways out, beside the link to the games. */
  readonly children?: ComponentChildren;
}

/** A whole page that says what went wrong and where to go from here. */
export function DeadEnd({ title, text, children }: DeadEndProps): VNode {
  const { t } = useTranslation();
  useTitle(title);
  return (
    <section class="card narrow">
      <Lamp lit={false} />
      <Heading>{title}</Heading>
      <p class="muted">{text}</p>
      {children}
      <Link to="" class="button">
        {t('site.toGames')}
      </Link>
    </section>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => void }): VNode {
  const translator = useTranslation();
  const { via } = useWayBack();
  if (needsAccount(error)) {
    return (
      <DeadEnd title={translator.t('access.title')} text={describeError(translator, error)}>
        <Link to={via('login')} class="button primary">
          {translator.t('account.logIn')}
        </Link>
      </DeadEnd>
    );
  }
  const title = translator.t(hasCode(error, 'game_unavailable') ? 'site.gameUnavailable' : 'site.trouble');
  return (
    <DeadEnd title={title} text={describeError(translator, error)}>
      <RetryButton retry={retry} />
    </DeadEnd>
  );
}

/** For a script that failed to load or to run. Browsers remember a failed import, so only a reload helps. */
export function Broken(): VNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('site.trouble')} text={t('site.broken')}>
      <ReloadButton />
    </DeadEnd>
  );
}
