import type { Rules } from './rules.ts';

export interface Catalogue {
  /** Every version of every game. */
  readonly all: readonly Rules[];
  /** The latest version of each game, in the order listed: what new matches are played by. */
  readonly current: readonly Rules[];
  /** The latest version unless one is asked for. */
  find(id: string, version?: number): Rules | undefined;
}

export function makeCatalogue(listed: readonly Rules[]): Catalogue {
  const current = listed.filter(
    (rules) => !listed.some(({ id, version }) => id === rules.id && version > rules.version),
  );
  return {
    all: listed,
    current,
    find: (id: string, version?: number): Rules | undefined =>
      version === undefined
        ? current.find((rules) => rules.id === id)
        : listed.find((rules) => rules.id === id && rules.version === version),
  };
}
