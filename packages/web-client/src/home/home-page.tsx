import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { CodeForm } from '../join/code-form.tsx';
import { NameField } from '../session/name-field.tsx';
import { Heading } from '../ui/heading.tsx';
import { Lamp } from '../ui/lamp.tsx';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import { useStore } from '../ui/store.ts';
import { useAction } from '../ui/use-action.ts';
import { useLoad } from '../ui/use-load.ts';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import './home.css';

export function HomePage(): VNode {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const { state } = useStore(session.visitor);
  const offered = useLoad(() => request(session.external, 'games.list', {}), [session]);
  const [name, setName] = useState('');
  const starting = useAction();
  const asksName = state === 'newcomer' || state === 'failed';
  useTitle(t('home.title'));

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (!(event.submitter instanceof HTMLButtonElement)) return;
    const game = event.submitter.value;
    starting.run(async () => {
      const { client } = await session.enter(name);
      const match = await client.call('match.create', { game });
      router.go(`m/${match.id}`);
    });
  }

  async function enterIfNamed(): Promise<void> {
    if (name.trim() !== '') await session.enter(name);
  }

  return (
    <div class="home">
      <div class="home-welcome">
        <Lamp />
        <Heading>{t('home.title')}</Heading>
        <p>{t('home.lead')}</p>
      </div>
      <form class="card" onSubmit={start}>
        <h2>{t('home.games')}</h2>
        {asksName ? (
          <NameField name={name} error={starting.error} onInput={setName} />
        ) : (
          <ErrorLine error={starting.error} />
        )}
        {offered.state === 'loading' && <Spinner />}
        {offered.state === 'ready' && <GameList offered={offered.value.games} busy={starting.busy} />}
        {offered.state === 'failed' && (
          <>
            <ErrorLine error={offered.error} />
            <RetryButton retry={offered.retry} />
          </>
        )}
      </form>
      <section class="card">
        <h2>{t('code.title')}</h2>
        <CodeForm beforeJoining={enterIfNamed} />
      </section>
    </div>
  );
}
