import { type Wording, wordingOf } from '@parlour/board-kit/labels.ts';
import { type Field, fieldOf } from '@parlour/board-kit/schema-form/fields.ts';
import { type GameListing, useGameText } from './listing.tsx';

/** A game's options, one field for each. */
export function optionsOf({ options }: GameListing): readonly Field[] {
  const whole = options && fieldOf(options);
  return whole?.kind === 'group' ? whole.fields : [];
}

/** The messages that name a game's options. A game with no prefix keeps them beside its name, as in `chess.variant`. */
export function useWording(listing: GameListing): Wording {
  const messagePrefix = listing.messagePrefix || listing.name.slice(0, listing.name.indexOf('.') + 1);
  return wordingOf(useGameText({ ...listing, messagePrefix }));
}
