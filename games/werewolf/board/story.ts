// What is told about the game, and when.
import type { Host } from 'parlour/board';
import type { Choice, Happening, WerewolfMove, WerewolfOptions, WerewolfView } from '../schemas.ts';
import { choiceOf, countFor, highest } from '../village.ts';

export type Table = Host<WerewolfView, WerewolfMove, WerewolfOptions>;

/** An outcome is told in three beats: suspense, a name, and a role. */
export type Beat = 'suspense' | 'name' | 'role';

export function nameOf({ names, t }: Table, seat: number | null): string {
  return seat === null ? t('tile.nobody') : (names[seat] ?? '');
}

/** For a narrow place. A long first word that others share is cut, or every bot would read "Comput…". */
export function shortNameOf(table: Table, seat: number | null): string {
  const name = nameOf(table, seat);
  const [start, kept] = /^(\P{L}*\p{L}{3})\p{L}{3,} /u.exec(name) ?? [];
  if (!start || !table.names.some((other) => other !== name && other.startsWith(start))) return name;
  return `${kept}. ${name.slice(start.length)}`;
}

export function listOf(table: Table, seats: readonly number[]): string {
  return new Intl.ListFormat(table.locale).format(seats.map((seat) => nameOf(table, seat)));
}

/** The night or the vote that is being told now. */
export function outcomeOf({ phase, history }: WerewolfView): Happening | undefined {
  return phase === 'dawn' || phase === 'verdict' ? history.findLast(({ kind }) => kind !== 'left') : undefined;
}

export function headlineOf(table: Table, { kind, round, removed, votes }: Happening): string {
  const { view, t } = table;
  // Three wordings take turns.
  if (removed !== null) return t(`gone.${kind}`, { name: nameOf(table, removed), wording: round % 3 });
  if (kind === 'night') return round === view.round && view.truce ? t('quiet.truce') : t('quiet.night');
  const leaders = highest(votes, ({ target }) => countFor(votes, target));
  return leaders.some(({ target }) => target !== null) ? t('quiet.tie') : t('quiet.day');
}

export function sequelOf(table: Table, { kind, round, removed }: Happening): string {
  const { view, t } = table;
  if (removed !== null) return t(`was.${view.roles[removed]}`, { name: nameOf(table, removed) });
  if (kind === 'day') return t('sequel.day');
  return round === view.round && view.truce ? t('sequel.truce') : t('sequel.saved');
}

export function claimOf(table: Table, { seat, target }: Choice): string {
  return table.t('day.claimed', { name: nameOf(table, seat), target: nameOf(table, target) });
}

/** Everyone is told something at dawn, so the seer is not the only one who reads their phone. */
export function dreamOf(table: Table, { picks }: Happening): string {
  const { view, seat, t } = table;
  const target = choiceOf(picks, seat)?.target;
  if (target === undefined) return t('dream.none');
  const name = nameOf(table, target);
  if (view.role !== 'seer') return t(`dream.${view.role}`, { name });
  return view.visions.at(-1)?.isWolf ? t('dream.isWolf', { name }) : t('dream.noWolf', { name });
}

export function endingOf({ view, seat, result, t }: Table): string {
  if (view.winner === null) return t('end.short');
  const hasWon = result ? result.ranks[seat ?? -1] === 1 : (view.role === 'wolf') === (view.winner === 'wolves');
  const hasLeft = view.history.some(({ kind, removed }) => kind === 'left' && removed === seat);
  return t(`end.${view.winner}`, { own: seat === null || hasLeft ? 'none' : hasWon ? 'won' : 'lost' });
}

/** The plain villagers whose hunches at night fell on a wolf most often. */
export function awardOf(table: Table): string | null {
  const { roles, history } = table.view;
  const hits = history
    .flatMap(({ picks }) => picks)
    .filter(({ seat, target }) => roles[seat] === 'villager' && roles[target] === 'wolf');
  const hitsOf = (seat: number): number => hits.filter((hit) => hit.seat === seat).length;
  const best = highest([...new Set(hits.map(({ seat }) => seat))], hitsOf);
  if (best[0] === undefined) return null;
  return table.t('end.nose', { names: listOf(table, best.slice(0, 3)), count: hitsOf(best[0]) });
}
