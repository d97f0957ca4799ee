import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { useBotAccounts } from '../bots/use-bot-accounts.ts';
import { describeRemainder } from '../clock/durations.ts';
import { GameIcon, type GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Doorway } from '../session/doorway.tsx';
import type { PlayerClient } from '../session/session.ts';
import { WithListing } from '../table/with-game.tsx';
import { DeadEnd, ErrorLine, Failure, RetryButton } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { type Dismissal, joinQueue, type QueuePlace } from './queue-place.ts';
import './quick-match.css';
import './table-terms.css';

export function QuickMatchPage({ id }: { id: string }): VNode {
  const { t } = useTranslation();
  return (
    <WithListing id={id} typed>
      {(listing) => (
        <Doorway title={t('quick.title')} action={t('quick.find')} seats>
          {({ client }) => <Search client={client} listing={listing} />}
        </Doorway>
      )}
    </WithListing>
  );
}

interface SearchProps {
  readonly client: PlayerClient;
  readonly listing: GameListing;
}

function Search(search: SearchProps): VNode {
  const [dismissal, setDismissal] = useState<Dismissal | null>(null);
  if (dismissal?.game !== search.listing.id) return <Waiting {...search} onDismissed={setDismissal} />;
  return <Stopped {...dismissal} retry={() => setDismissal(null)} />;
}

const explanations = {
  paired_elsewhere: 'quick.pairedElsewhere',
  vacation: 'quick.onVacation',
  withdrawn: 'quick.withdrawn',
  disabled: 'error.disabled',
  banned: 'error.banned',
} as const;

function Stopped({ reason, matchId, retry }: Dismissal & { retry: () => void }): VNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('quick.stopped')} text={t(explanations[reason])}>
      {matchId === null ? (
        <RetryButton retry={retry} />
      ) : (
        <Link to={`m/${matchId}`} class="button primary">
          {t('quick.toMatch')}
        </Link>
      )}
    </DeadEnd>
  );
}

function Waiting({ client, listing, onDismissed }: SearchProps & { onDismissed: (why: Dismissal) => void }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { router, session } = useServices();
  const account = useStore(session.account);
  const [level, setLevel] = useBotLevel(listing.botLevels);
  const hasBots = useBotAccounts();
  const [choice, setChoice] = useState({ takesBots: false });
  const starting = useAction();
  const now = useServerTime(client);
  const place = useRef<QueuePlace | null>(null);
  const game = listing.id;
  useTitle(t('quick.looking'));

  function join(): QueuePlace['ticket'] {
    const wish = { game, opponents: choice.takesBots ? ('anyone' as const) : undefined };
    place.current = joinQueue(client, wish, (matchId) => router.replace(`m/${matchId}`), onDismissed);
    return place.current.ticket;
  }

  async function playBot(): Promise<void> {
    if (!(await place.current?.leave())) return;
    try {
      router.replace(`m/${(await client.call('match.create', { game, seats: 2, bots: [level] })).id}`);
    } catch (error) {
      await join();
      throw error;
    }
  }

  async function chooseBots(takesBots: boolean): Promise<void> {
    if (await place.current?.leave()) setChoice({ takesBots });
  }

  const ticket = useLoad(async () => {
    await place.current?.leave();
    return join();
  }, [client, game, choice]);
  useEffect(() => () => void place.current?.leave(), []);

  if (ticket.state === 'failed') return <Failure {...ticket} />;
  const { since = now, botOfferAt = null } = ticket.state === 'ready' ? ticket.value : {};
  const offersBot = listing.bots && botOfferAt !== null && now >= botOfferAt;

  return (
    <section class="card narrow quick-match">
      <GameIcon listing={listing} />
      <div>
        <p class="muted">{t(listing.name)}</p>
        <Heading>{t('quick.looking')}</Heading>
      </div>
      <p class="quick-time busy" role="timer" aria-label={t('quick.waited')}>
        {describeRemainder(Math.max(0, Math.floor((now - since) / 1000)), translator)}
      </p>
      <p class="muted" role="status">
        {t(
          offersBot
            ? 'quick.botOffer'
            : account?.kind === 'account' && !listing.unranked
              ? 'quick.rated'
              : 'quick.unrated',
        )}
      </p>
      {hasBots && (
        <div class="table-terms">
          <label>
            <input type="checkbox" onChange={({ currentTarget }) => chooseBots(currentTarget.checked)} />
            {t('bots.quick')}
          </label>
        </div>
      )}
      {offersBot && (
        <>
          <LevelChoice levels={listing.botLevels} value={level} onChange={setLevel} />
          <button
            type="button"
            class="button primary"
            aria-disabled={starting.busy}
            onClick={() => starting.run(playBot)}
          >
            {t('home.playComputer')}
          </button>
        </>
      )}
      <ErrorLine error={starting.error} />
      <button type="button" class="button" onClick={() => router.replace('lobby')}>
        {t('quick.cancel')}
      </button>
    </section>
  );
}

function useServerTime(client: PlayerClient): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 250);
    return () => clearInterval(timer);
  }, []);
  return client.serverNow();
}
