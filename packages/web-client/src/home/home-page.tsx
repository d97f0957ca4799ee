import { Heading } from '@parlour/client-kit/heading.tsx';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { LevelChoice } from '../bots/level-choice.tsx';
import { nearestLevel, useBotLevel } from '../bots/levels.ts';
import { type GameListing, useGames } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { CodeForm } from '../join/code-form.tsx';
import { needsOptions, usualSeats } from '../lobby/seating.ts';
import { useStarter } from '../start/use-starter.tsx';
import { Lamp } from '../ui/lamp.tsx';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import { HostOffer, OpenRooms } from './game-nights.tsx';
import { InProgress } from './in-progress.tsx';
import './home.css';

export function HomePage(): VNode {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const offers = useGames();
  const starter = useStarter();
  const [level, setLevel] = useBotLevel();
  useTitle(t('home.title'));

  function start(game: GameListing, againstBots: boolean): void {
    const against = againstBots ? nearestLevel(level, game.botLevels) : undefined;
    if (needsOptions(game)) router.go(`games/${game.id}`);
    else starter.start({ game: game.id, seats: usualSeats(game, againstBots), against });
  }

  async function enterIfNamed(): Promise<void> {
    if (starter.name.trim() !== '') await session.enter(starter.name);
  }

  return (
    <div class="home">
      <div class="home-welcome">
        <Lamp />
        <Heading>{t('home.title')}</Heading>
        <p>{t('home.lead')}</p>
      </div>
      <div class="home-tables">
        <OpenRooms />
        <InProgress />
        <section class="card home-code">
          <h2>{t('code.title')}</h2>
          <CodeForm beforeJoining={enterIfNamed} />
          <HostOffer />
        </section>
      </div>
      {/* A form, so that Enter in the name field presses the first game's button. */}
      <form class="card home-games" onSubmit={(event) => event.preventDefault()}>
        <h2>{t('home.games')}</h2>
        <div class="home-settings">
          {starter.field}
          <LevelChoice value={level} onChange={setLevel} />
        </div>
        {offers.state === 'loading' && <Spinner />}
        {offers.state === 'ready' && (
          <GameList offers={offers.value} busy={starter.busy} onStart={start} onQueue={starter.queue} />
        )}
        {offers.state === 'failed' && (
          <>
            <ErrorLine error={offers.error} />
            <RetryButton retry={offers.retry} />
          </>
        )}
      </form>
    </div>
  );
}
