import { Heading } from '@parlour/client-kit/heading.tsx';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { LevelChoice } from '../bots/level-choice.tsx';
import { nearestLevel, useBotLevel } from '../bots/levels.ts';
import { type GameListing, useGames } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { needsOptions, usualSeats } from '../lobby/seating.ts';
import { useStarter } from '../start/use-starter.tsx';
import { Lamp } from '../ui/lamp.tsx';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { HostDoor, JoinDoor, PlayDoor } from './doors.tsx';
import { Finder } from './finder.tsx';
import { InProgress } from './in-progress.tsx';
import { OpenRooms } from './open-rooms.tsx';
import './home.css';

export function HomePage(): VNode {
  const { t } = useTranslation();
  const { router, session } = useServices();
  const offers = useGames();
  const starter = useStarter();
  const [level, setLevel] = useBotLevel();
  useTitle(t('home.title'));

  function onStart(game: GameListing, people: number | null): void {
    const against = people === 1 && game.bots ? nearestLevel(level, game.botLevels) : undefined;
    const seats =
      against || people === null ? usualSeats(game, against !== undefined) : Math.max(people, game.seats.min);
    if (needsOptions(game)) router.go(`games/${game.id}`);
    else starter.start({ game: game.id, seats, against });
  }

  function onFirstGame({ id, firstGame }: GameListing): void {
    if (firstGame) starter.start({ game: id, ...firstGame, against: 'easy' });
  }

  async function enterIfNamed(): Promise<void> {
    if (starter.name.trim() !== '') await session.enter(starter.name);
  }

  const starting = { busy: starter.busy, onStart, onFirstGame };
  return (
    <div class="home">
      <div class="home-welcome">
        <Lamp />
        <Heading>{t('home.title')}</Heading>
        <p>{t('home.lead')}</p>
      </div>
      <div class="home-mine">
        <OpenRooms />
        <InProgress />
      </div>
      <div class="home-doors">
        <JoinDoor beforeJoining={enterIfNamed} />
        <HostDoor />
        {offers.state === 'ready' && <PlayDoor offers={offers.value} {...starting} />}
      </div>
      {offers.state === 'loading' && <Spinner />}
      {offers.state === 'ready' && (
        <Finder offers={offers.value} {...starting}>
          <LevelChoice value={level} onChange={setLevel} />
          {starter.field}
        </Finder>
      )}
      {offers.state === 'failed' && (
        <div class="card">
          <ErrorLine error={offers.error} />
          <RetryButton retry={offers.retry} />
        </div>
      )}
    </div>
  );
}
