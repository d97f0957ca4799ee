import type { Page } from '@parlour/board-kit/contract.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import { type Loading, useLoad } from '@parlour/client-kit/use-load.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import type { GameKey } from '../i18n/translator.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { Loaded } from '../session/site.ts';
import './listing.css';

type Listed = Loaded['games'][number];

/** A game that the server offers. */
export interface GameListing extends Listed {
  readonly name: GameKey;
  readonly tagline: GameKey;
}

/** The games as they are now, for a page that offers them. */
export function useGames(): Loading<readonly GameListing[]> {
  const { external, site } = useServices().session;
  return useLoad(async () => {
    const { games } = await (site.recent() ?? request(external, 'games.list', {}));
    return games as GameListing[];
  }, [external, site]);
}

/** Looks among the games that came with the site. It finds none until that has loaded. */
export function useFindGame(): (id: string) => GameListing | undefined {
  const games = useStore(useServices().session.site.loaded)?.games as GameListing[] | undefined;
  return (id) => games?.find((game) => game.id === id);
}

/** A game's own messages, as its board is given them. The site's fill in, since the default board's are among them. */
export function useGameText({ id, messagePrefix }: GameListing): Omit<Page, 'signal'> {
  const translator = useTranslation();
  return useMemo(() => {
    const find = (key: string): GameKey | undefined => [messagePrefix + key, key].find(translator.has);
    return {
      game: id,
      locale: translator.language,
      has: (key: string): boolean => translator.has(messagePrefix + key),
      t: (key, values) => translator.t(find(key) ?? (key as GameKey), values),
    };
  }, [translator, id, messagePrefix]);
}

/** A game with no icon, or one that is no longer installed, gets a pawn. */
export function GameIcon({ listing }: { listing: GameListing | undefined }): VNode {
  const icon = listing?.icon;
  if (icon) return <img class="game-icon" src={icon} alt="" width="96" height="96" />;
  return (
    <svg class="game-icon" viewBox="0 0 96 96" aria-hidden="true">
      <rect width="96" height="96" rx="12" fill="var(--ivory)" />
      <path
        d="M48 16a13 13 0 0 1 8 23.2l5 4.8h-6q1 16 11 24v10H30V68q10-8 11-24h-6l5-4.8A13 13 0 0 1 48 16z"
        fill="var(--piece-red)"
      />
    </svg>
  );
}
