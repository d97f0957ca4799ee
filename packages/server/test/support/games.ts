import { join } from 'node:path';
import { type Catalogue, makeCatalogue } from '@parlour/engine';
import { loadGames } from '@parlour/loader';

/** An outside game, as a package. */
export const nimFolder = join(import.meta.dirname, '../fixtures/nim');

/** The shipped games, as a server has them. */
export const catalogue: Catalogue = makeCatalogue((await loadGames()).map(({ rules }) => rules));
