import { type Catalogue, makeCatalogue } from '@parlour/engine';
import { loadGames } from '@parlour/loader';

/** The shipped games, as a server has them. */
export const catalogue: Catalogue = makeCatalogue((await loadGames()).map(({ rules }) => rules));
