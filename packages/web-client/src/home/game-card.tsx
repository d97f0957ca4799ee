import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { GameIcon, type GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { RobotPicture } from './pictures.tsx';
import { describeMinutes } from './wish.ts';

export interface Starting {
  readonly busy: boolean;
  /** Opens a table for that many people, or of the usual size. One person plays the computer, if the game has it. */
  onStart(game: GameListing, people: number | null): void;
  onFirstGame(game: GameListing): void;
}

interface GameCardProps extends Starting {
  readonly game: GameListing;
  /** How many want to play, if they have said. */
  readonly people: number | null;
}

export function GameCard({ game, people, busy, onStart, onFirstGame }: GameCardProps): VNode {
  const { t, language } = useTranslation();
  const { id, seats, minutes, bots } = game;
  const shared = { 'aria-describedby': `game-${id}`, 'aria-disabled': busy };
  const company = people ?? (seats.max === 1 ? 1 : Math.max(seats.min, 2));
  const alone = bots ? 'home.playComputer' : 'home.playAlone';
  const action = company === 1 ? alone : company === 2 ? 'home.play' : 'home.playFriends';

  return (
    <li class="game-card">
      <div class="game-card-icon">
        <GameIcon listing={game} />
      </div>
      <div class="game-card-text">
        <h3 id={`game-${id}`}>
          <Link to={`games/${id}`} title={t('home.more')}>
            {t(game.name)}
          </Link>
        </h3>
        <p class="game-card-facts">
          <span>{t(seats.min === seats.max ? 'home.seats' : 'home.seatRange', seats)}</span>
          {minutes && <span>{describeMinutes(minutes, language)}</span>}
        </p>
        <p class="muted">{t(game.tagline)}</p>
        {company > 1 && company < seats.min && <p class="hint">{t('home.filled')}</p>}
      </div>
      <div class="game-card-actions">
        {game.firstGame && (
          <button type="button" class="button brass" onClick={() => onFirstGame(game)} {...shared}>
            {t('start.firstGame')}
          </button>
        )}
        <button type="submit" class="button" onClick={() => onStart(game, people)} {...shared}>
          {t(action)}
        </button>
        {bots && people === null && (
          <button
            type="button"
            class="button game-card-computer"
            aria-label={t('home.playComputer')}
            title={t('home.playComputer')}
            onClick={() => onStart(game, 1)}
            {...shared}
          >
            <RobotPicture />
          </button>
        )}
      </div>
    </li>
  );
}
