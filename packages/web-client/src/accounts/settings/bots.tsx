import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Output } from '@parlour/protocol';
import { CommandError, request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { useBotAccounts } from '../../bots/use-bot-accounts.ts';
import { PageError } from '../../i18n/describe-error.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import { ProfileLink } from '../../profile/profile-link.tsx';
import { AskFirst } from '../../room/ask-first.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { ErrorLine, RetryButton } from '../../ui/notices.tsx';
import { Form } from '../form.tsx';
import { Section } from './section.tsx';

type Listing = Output<Commands['player']['bot.list']>;
type Granted = Output<Commands['player']['bot.create']>;

const copying = { action: 'bots.copy', copied: 'bots.copied', selected: 'bots.copyByHand' } as const;

const questions = {
  'bot.replaceToken': ['bots.replace', 'bots.replaceQuestion', 'bots.replaceConsequence'],
  'bot.revokeToken': ['bots.revoke', 'bots.revokeQuestion', 'bots.revokeConsequence'],
  'bot.erase': ['bots.erase', 'bots.eraseQuestion', 'bots.eraseConsequence'],
} as const;

/** An account's bots. A token is held only by this component, so it is gone once the page is left. */
export function Bots(): VNode | null {
  const { t } = useTranslation();
  const { player } = useServices().session;
  const isOn = useBotAccounts();
  const [granted, setGranted] = useState<readonly Granted[]>([]);
  const loading = useLoad(() => request(player, 'bot.list', {}), [granted]);
  const shown = useRef<Listing>({ bots: [], limit: 0 });
  if (loading.state === 'ready') shown.current = loading.value;
  const { bots, limit } = shown.current;
  const changed = (grant?: Granted): void => setGranted((earlier) => (grant ? [grant, ...earlier] : [...earlier]));

  async function create({ name }: { name: string }): Promise<void> {
    try {
      changed(await request(player, 'bot.create', { name }));
    } catch (error) {
      // Another tab may have made one.
      changed();
      if (hasCode(error, 'name_taken')) throw new PageError('bots.nameTaken');
      throw error instanceof CommandError && error.details?.reason === 'bots' ? new PageError('bots.full') : error;
    }
  }

  if (limit === 0 && bots.length === 0 && !(isOn && loading.state === 'failed')) return null;
  return (
    <Section title={t('bots.title')}>
      {limit > 0 && <p class="muted">{t('bots.lead', { limit })}</p>}
      {limit === 0 && bots.length > 0 && <p class="muted">{t('bots.off')}</p>}
      {bots.length > 0 && (
        <ul class="settings-bots">
          {bots.map((bot) => {
            // A token that another tab has replaced is of no use.
            const grant = granted.find((each) => each.bot.id === bot.id && each.bot.tokenMadeAt === bot.tokenMadeAt);
            return <BotRow key={bot.id} bot={bot} token={grant?.token} onChange={changed} />;
          })}
        </ul>
      )}
      {loading.state === 'failed' && (
        <>
          <ErrorLine error={loading.error} />
          <RetryButton retry={loading.retry} />
        </>
      )}
      {bots.length < limit && (
        <Form fields={{ name: { label: t('bots.name') } }} action={t('bots.create')} submit={create} />
      )}
      {bots.length >= limit && limit > 0 && <p class="hint">{t('bots.full')}</p>}
    </Section>
  );
}

interface BotRowProps {
  readonly bot: Listing['bots'][number];
  readonly token: string | undefined;
  onChange(grant?: Granted): void;
}

function BotRow({ bot: { id, name, state, tokenMadeAt }, token, onChange }: BotRowProps): VNode {
  const { t, isolate } = useTranslation();
  const { player } = useServices().session;
  const { run, ...action } = useAction();

  function button(command: keyof typeof questions): VNode {
    const [label, question, consequence] = questions[command];
    async function send(done: () => void): Promise<void> {
      const answer = await request(player, command, { botId: id });
      done();
      onChange('token' in answer ? (answer as Granted) : undefined);
    }
    return (
      <AskFirst
        {...action}
        label={t(label)}
        question={t(question, { name: isolate(name) })}
        consequence={t(consequence)}
        confirm={t(label)}
        onConfirm={(done) => run(() => send(done))}
      />
    );
  }

  return (
    <li aria-label={name}>
      <p>
        <ProfileLink player={{ id, name, kind: 'bot_account' }} />
      </p>
      <p class="hint">{tokenMadeAt === null ? t('bots.noToken') : t('bots.tokenMade', { time: tokenMadeAt })}</p>
      {state !== 'active' && <p>{t('bots.shutOut')}</p>}
      {token && (
        <div class="settings-token">
          <p role="alert">{t('bots.tokenOnce')}</p>
          <CopyField key={token} text={token} label={t('bots.token')} words={copying} />
        </div>
      )}
      <div class="settings-row">
        {button('bot.replaceToken')}
        {tokenMadeAt !== null && button('bot.revokeToken')}
        {button('bot.erase')}
      </div>
    </li>
  );
}
