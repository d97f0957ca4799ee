import { playSound } from 'parlour/board';
import type { VNode } from 'preact';
import type { Role } from '../schemas.ts';
import { choiceOf, condemned, countFor, isDay } from '../village.ts';
import { isGhost } from './parts.tsx';
import { Eye, Nobody, Portrait } from './portraits.tsx';
import { type Beat, outcomeOf, shortNameOf, type Table } from './story.ts';

/** How one person is shown. A null seat is the choice of nobody. */
interface Look {
  readonly seat: number | null;
  readonly isAlive: boolean;
  readonly role: Role | null;
  readonly note: string;
  readonly votes: number;
  readonly isAccused: boolean;
  readonly hasClaimed: boolean;
  readonly isReady: boolean;
}

/** What a player knows of another at night. It is only small print, so that all phones look alike from the side. */
function nightNote(table: Table, seat: number): string {
  const { view, t } = table;
  const vision = view.visions.find((seen) => seen.seat === seat);
  if (vision) return vision.isWolf ? t('role.wolf') : t('tile.noWolf');
  if (view.pack.includes(seat)) return t('role.wolf');
  const hunters = view.picks.filter((pick) => pick.seat !== table.seat && pick.target === seat);
  return hunters.length > 0 ? t('tile.hunted', { count: hunters.length }) : '';
}

function lookOf(table: Table, seat: number | null, beat: Beat): Look {
  const { view, replay, t } = table;
  const outcome = outcomeOf(view);
  const { votes, claims } = outcome ?? view;
  const isUntold = outcome?.removed === seat && beat !== 'role';
  const isAlive = seat === null || isUntold || view.alive[seat] === true;
  const role = seat === null || isUntold ? null : (view.roles[seat] ?? null);
  const choice = choiceOf(replay && view.phase === 'dawn' ? (outcome?.picks ?? []) : votes, seat);

  function noteOn(own: number): string {
    if (choice) return t('tile.chose', { name: shortNameOf(table, choice.target) });
    if (role) return t(`role.${role}`);
    if (own === table.seat) return t('tile.you');
    // A ghost may have left their phone on the table.
    return view.phase === 'night' && !isGhost(table) ? nightNote(table, own) : '';
  }

  return {
    seat,
    isAlive,
    role,
    note: seat === null ? '' : noteOn(seat),
    votes: countFor(votes, seat),
    isAccused: seat !== null && condemned(votes) === seat,
    hasClaimed: choiceOf(claims, seat) !== undefined,
    isReady: seat !== null && view.ready.includes(seat),
  };
}

function Person({ table, look }: { table: Table; look: Look }): VNode {
  const { view, t } = table;
  const { seat, isAlive, role, note, votes, hasClaimed, isReady } = look;
  const facts = [
    !isAlive && t('tile.dead'),
    votes > 0 && t('tile.votes', { count: votes }),
    hasClaimed && t('tile.claims'),
    isReady && t('tile.ready'),
  ];
  return (
    <>
      <span class="werewolf-face" aria-hidden="true">
        {seat === null ? (
          <Nobody />
        ) : (
          <Portrait key={role} seat={seat} as={role} asleep={view.phase === 'night' || (!isAlive && !view.winner)} />
        )}
        {hasClaimed && <Eye />}
        {isReady && <span class="werewolf-tick">✓</span>}
        {votes > 0 && (
          <strong key={votes} class="werewolf-count">
            {votes}
          </strong>
        )}
      </span>
      <span class="werewolf-name">{shortNameOf(table, seat)}</span> <small>{note}</small>{' '}
      <span class="visually-hidden">{facts.filter(Boolean).join(', ')}</span>
    </>
  );
}

function marksOf({ isAlive, isAccused, role }: Look): Record<string, unknown> {
  return { class: 'werewolf-person', 'data-alive': isAlive, 'data-accused': isAccused, 'data-role': role };
}

function crowdOf(count: number): string {
  return count <= 8 ? 'few' : count <= 12 ? 'some' : 'many';
}

/** The whole village, to look at. */
export function Folk({ table, beat = 'role' }: { table: Table; beat?: Beat }): VNode {
  const { view, t } = table;
  const { votes } = outcomeOf(view) ?? view;
  const seats = [...view.alive.keys(), ...(countFor(votes, null) > 0 ? [null] : [])];
  return (
    <ul class="werewolf-folk" data-crowd={crowdOf(view.alive.length)} aria-label={t('tile.village')}>
      {seats.map((seat) => {
        const look = lookOf(table, seat, beat);
        return (
          <li key={seat} {...marksOf(look)}>
            <Person table={table} look={look} />
          </li>
        );
      })}
    </ul>
  );
}

/** The viewer's pick or vote, with one that is on its way. */
export function chosenBy({ view, seat, pending }: Table): number | null | undefined {
  const sent = pending.at(-1);
  if (sent && 'pick' in sent) return sent.pick;
  if (sent && 'vote' in sent) return sent.vote;
  return choiceOf(isDay(view) ? view.votes : view.picks, seat)?.target;
}

/** The village, to choose from. The dead keep their places, so that no name moves from under a finger. */
export function Ballot({ table, label }: { table: Table; label: string }): VNode {
  const { view, seat: own, send } = table;
  const chosen = chosenBy(table);
  const crowd = crowdOf(view.alive.length);

  function choose(target: number | null): void {
    if (target === chosen) return;
    playSound(table, 'pop');
    void send(isDay(view) || target === null ? { vote: target } : { pick: target });
  }

  return (
    <fieldset class="werewolf-folk" data-crowd={crowd} data-columns={crowd === 'many' ? 3 : 2} aria-label={label}>
      {[...view.alive.keys(), ...(isDay(view) ? [null] : [])].map((seat) => {
        const look = lookOf(table, seat, 'role');
        const isOffered = look.isAlive && seat !== own;
        return (
          <button
            key={seat}
            type="button"
            {...marksOf(look)}
            aria-pressed={seat === chosen}
            aria-disabled={!isOffered}
            onClick={() => isOffered && choose(seat)}
          >
            <Person table={table} look={look} />
          </button>
        );
      })}
    </fieldset>
  );
}
