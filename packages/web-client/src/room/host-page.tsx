import { Heading } from '@parlour/client-kit/heading.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { PageError } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { NameField } from '../session/name-field.tsx';
import { Choice } from '../ui/choice.tsx';
import { Lamp } from '../ui/lamp.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { RoomNameField } from './room-name-field.tsx';
import './room.css';

/** Opens a room, letting a newcomer in on the way. */
export function HostPage(): VNode {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const account = useStore(session.account);
  const [myName, setMyName] = useState('');
  const [name, setName] = useState('');
  const [plays, setPlays] = useState(true);
  const { busy, error, run } = useAction();
  useTitle(t('room.open.title'));

  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      const { client } = await session.enter(myName);
      const room = await client.call('room.create', { name: name.trim() || undefined, plays });
      router.replace(`r/${room.id}`);
    });
  }

  const asksName = !account || account.unnamed;
  const isAboutName = asksName && error instanceof PageError;
  const roles = [
    { value: true, label: t('room.open.plays') },
    { value: false, label: t('room.open.hostsOnly') },
  ];
  return (
    <form class="card narrow room-opening" onSubmit={submit}>
      <Lamp />
      <Heading>{t('room.open.title')}</Heading>
      {asksName && <NameField name={myName} error={isAboutName ? error : null} onInput={setMyName} />}
      <RoomNameField name={name} onInput={setName} />
      <Choice legend={t('room.open.role')} options={roles} value={plays} onChange={setPlays} />
      <ErrorLine error={isAboutName ? null : error} />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {t('room.open.action')}
      </button>
    </form>
  );
}
