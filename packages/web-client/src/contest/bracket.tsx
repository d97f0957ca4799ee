import type { Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { type Contest, roundName, usePeople } from './names.ts';
import { Person } from './person.tsx';
import './bracket.css';

type Tie = NonNullable<Contest['bracket']>[number][number];

/** Some neighbouring ties of one round, and all that they lead to until one is left. `count` is a power of two. */
export interface Branch {
  readonly round: number;
  readonly first: number;
  readonly count: number;
}

interface Column {
  readonly round: number;
  readonly ties: readonly Tie[];
  /** Where its winners go. Absent for the last. */
  readonly towards?: 'end' | 'start';
}

/** The most ties in a column that anyone would scroll through. */
const mostTies = 16;

interface BracketProps {
  readonly room: Room;
  /** The viewer's id. Their ties are marked. */
  readonly me?: string;
  /** By default it begins at the current round, or in a large field at the viewer's part of it. */
  readonly branch?: Branch;
  /** The two halves face each other, for a wide display. */
  readonly mirrored?: boolean;
}

/** A knockout's tree. Nothing for other formats. */
export function Bracket({ room, me, branch, mirrored = false }: BracketProps): VNode | null {
  const { t } = useTranslation();
  const personOf = usePeople(room);
  const { contest } = room;
  if (!contest?.bracket) return null;
  const { bracket } = contest;
  const playing = new Set(contest.matches.flatMap(({ playerIds }) => playerIds));
  const firstThatFits = bracket.findIndex((ties) => ties.length <= mostTies) + 1;
  // A phone has room for two columns, so earlier rounds give way while the contest goes on.
  const current = Math.max(1, Math.min(contest.round, bracket.length - 1));
  const branches = branchesOf(contest, contest.status === 'playing' ? current : Math.min(contest.round, firstThatFits));
  const isMine = ({ playerIds }: Tie): boolean => me !== undefined && playerIds.includes(me);
  const shown = branch ?? branches.find((each) => tiesOf(bracket, each).some(isMine)) ?? branches[0];
  const columns = shown ? columnsOf(bracket, shown) : [];

  function side({ playerIds, winnerId }: Tie, place: number, round: number): VNode {
    const id = playerIds[place];
    if (!id) return <p class="bracket-empty">{round === 1 || winnerId ? t('contest.bye') : ''}</p>;
    return (
      <p data-won={winnerId ? id === winnerId : undefined} aria-current={id === me}>
        <Person player={personOf(id)} />
        {id === winnerId && <span class="visually-hidden">{t('contest.wentThrough')}</span>}
      </p>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone, and the keyboard must reach that
    <section class="bracket" aria-label={t('contest.bracket')} tabIndex={0}>
      {(mirrored ? mirror(columns) : columns).map(({ round, ties, towards }) => (
        <div key={`${round} ${towards}`} class="bracket-round" data-towards={towards}>
          <p class="bracket-title">{roundName(contest, round, t)}</p>
          <ol>
            {ties.map((tie, place) => (
              <li key={place}>
                <div
                  class="bracket-tie"
                  data-live={!tie.winnerId && tie.playerIds.every((id) => playing.has(id ?? ''))}
                >
                  {side(tie, 0, round)}
                  {side(tie, 1, round)}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

/** The bracket from a round on, in as few parts as will each fit a page. */
export function branchesOf({ bracket = [] }: Contest, round: number): Branch[] {
  const ties = bracket[round - 1]?.length ?? 0;
  const count = Math.min(ties, mostTies);
  return Array.from({ length: ties && ties / count }, (_, part) => ({ round, first: part * count, count }));
}

function tiesOf(bracket: readonly (readonly Tie[])[], { round, first, count }: Branch): readonly Tie[] {
  return bracket[round - 1]?.slice(first, first + count) ?? [];
}

function columnsOf(bracket: readonly (readonly Tie[])[], branch: Branch): Column[] {
  const { round, first, count } = branch;
  const column = { round, ties: tiesOf(bracket, branch) };
  if (count === 1) return [column];
  return [
    { ...column, towards: 'end' },
    ...columnsOf(bracket, { round: round + 1, first: first / 2, count: count / 2 }),
  ];
}

function mirror(columns: readonly Column[]): Column[] {
  const early = columns.slice(0, -1);
  const upper = early.map((column) => ({ ...column, ties: column.ties.slice(0, column.ties.length / 2) }));
  const lower = early.map(
    ({ round, ties }): Column => ({ round, ties: ties.slice(ties.length / 2), towards: 'start' }),
  );
  return [...upper, ...columns.slice(-1), ...lower.reverse()];
}
