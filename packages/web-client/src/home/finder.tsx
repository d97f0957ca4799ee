import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Choice, Menu } from '../ui/choice.tsx';
import { GameCard, type Starting } from './game-card.tsx';
import { anything, describeMinutes, suits, type Wish } from './wish.ts';
import './finder.css';

const lengths = [5, 15, 60];

/** Kept while the page lives, so that coming back from a game's rules finds the same list. */
let lastWish = anything;

interface FinderProps extends Starting {
  readonly offers: readonly GameListing[];
  /** Further fields, for starting a game. */
  readonly children: ComponentChildren;
}

/** The games that the server offers, narrowed by how many want to play and how long they have. */
export function Finder({ offers, children, ...starting }: FinderProps): VNode {
  const { t, language } = useTranslation();
  const [wish, setWish] = useState(lastWish);
  if (offers.length === 0) return <p class="muted">{t('home.noGames')}</p>;

  function change(fields: Partial<Wish>): void {
    lastWish = { ...wish, ...fields };
    setWish(lastWish);
  }

  const most = Math.max(...offers.map(({ seats }) => seats.max));
  const sizes = [
    { value: null, label: t('home.anyNumber') },
    ...Array.from({ length: most }, (_, others) => ({
      value: others + 1,
      label: t('home.people', { count: others + 1 }),
    })),
  ];
  const times = [
    { value: null, label: t('home.anyTime') },
    ...lengths.map((value) => ({ value, label: describeMinutes({ min: value, max: value }, language) })),
  ];
  const found = offers.filter((game) => suits(game, wish));

  return (
    // A form, so that Enter in the name field presses the first game's button.
    <form class="finder" onSubmit={(event) => event.preventDefault()}>
      <div class="finder-title">
        <h2>{t('home.find')}</h2>
        <p class="muted" aria-live="polite">
          {t('home.found', { count: found.length, all: offers.length })}
        </p>
      </div>
      <div class="card finder-fields">
        <Menu
          legend={t('home.howMany')}
          options={sizes}
          value={wish.people}
          onChange={(people) => change({ people })}
        />
        <Choice
          legend={t('home.howLong')}
          options={times}
          value={wish.minutes}
          onChange={(minutes) => change({ minutes })}
        />
        {children}
      </div>
      {found.length > 0 ? (
        <ul class="game-list">
          {found.map((game) => (
            <GameCard key={game.id} game={game} people={wish.people} {...starting} />
          ))}
        </ul>
      ) : (
        <div class="finder-none">
          <p>{t('home.noneSuits')}</p>
          <button type="button" class="button" onClick={() => change(anything)}>
            {t('home.showAll')}
          </button>
        </div>
      )}
    </form>
  );
}
