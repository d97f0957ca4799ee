import { Heading } from '@parlour/client-kit/heading.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { Chat } from '../chat/chat.tsx';
import { describeAllowance } from '../clock/durations.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { RatedNotice } from '../lobby/rated-notice.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { FairDeal } from './fair-deal.tsx';
import { HostControls } from './host-controls.tsx';
import { Invitation } from './invitation.tsx';
import type { RoomProps } from './room.ts';
import { isLarge } from './roster.ts';
import { Seats } from './seats.tsx';
import './waiting-room.css';

export function WaitingRoom(room: RoomProps): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { router, session } = useServices();
  const { match, listing, client } = room;
  const { code, turnSeconds } = match;
  const game = t(listing.name);
  const seated = match.seat !== null;
  const account = useStore(session.account);
  const barred = match.rated && account?.kind !== 'account';
  const action = useAction();
  const open = match.players.filter((player) => player === null).length;
  const status = isLarge(match)
    ? t('status.gathered', { count: match.players.length - open })
    : t('status.waiting', { count: open });
  const [hasSat, setHasSat] = useState(seated);
  useEffect(() => void (seated && setHasSat(true)), [seated]);
  const controls = match.seat === 0 && <HostControls {...room} />;
  useTitle(status);

  async function leave(): Promise<void> {
    await client.call('match.leave', { matchId: match.id });
    router.replace('');
  }

  return (
    <div class="waiting-room">
      <div>
        <p class="waiting-game">
          {turnSeconds === null ? game : t('waiting.clock', { game, time: describeAllowance(turnSeconds, translator) })}
          {match.rated && ` · ${t('lobby.rated')}`}
          {match.botAccounts && ` · ${t('bots.welcome')}`}
        </p>
        <Heading>{t(seated ? 'waiting.title' : 'waiting.titleWatching')}</Heading>
        <p class="muted">{t(isLarge(match) ? 'waiting.leadLarge' : 'waiting.lead')}</p>
        {match.idleSeconds !== undefined && (
          <p class="hint">{t('clock.idleLimit', { time: describeAllowance(match.idleSeconds, translator) })}</p>
        )}
      </div>
      {hasSat && !seated && !action.busy && <p role="alert">{t('waiting.removed')}</p>}
      {barred && <RatedNotice />}
      {code && <Invitation code={code} />}
      <p class="waiting-status busy" role="status">
        {status}
      </p>
      {/* Under a long list of players, the host would have to hunt for the button that starts the game. */}
      {isLarge(match) && controls}
      <Seats {...room} />
      {!isLarge(match) && controls}
      <ErrorLine error={action.error} />
      {seated && (
        <button type="button" class="button" aria-disabled={action.busy} onClick={() => action.run(leave)}>
          {t(match.seat === 0 ? 'waiting.close' : 'waiting.leave')}
        </button>
      )}
      {!seated && !barred && code && (
        <button
          type="button"
          class="button primary"
          aria-disabled={action.busy}
          onClick={() => (account?.unnamed ? router.go(code) : action.run(() => client.call('match.join', { code })))}
        >
          {t('waiting.sit')}
        </button>
      )}
      <Chat room={null} match={match} />
      <FairDeal match={match} />
    </div>
  );
}
