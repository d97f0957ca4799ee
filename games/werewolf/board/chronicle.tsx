import type { VNode } from 'preact';
import type { Happening } from '../schemas.ts';
import { claimOf, headlineOf, listOf, nameOf, outcomeOf, sequelOf, type Table } from './story.ts';

/** Others' picks are listed only once they are no secret. A player's own are on their card. */
function detailsOf(table: Table, { claims, votes, picks }: Happening): string[] {
  const { view, replay, t } = table;
  const votersOf = (target: number | null): number[] =>
    votes.flatMap((vote) => (vote.target === target ? vote.seat : []));
  const deeds = replay || view.winner ? picks.filter(({ seat }) => view.roles[seat] !== 'villager') : [];
  return [
    ...deeds.map(({ seat, target }) =>
      t(`deed.${view.roles[seat]}`, { name: nameOf(table, seat), target: nameOf(table, target) }),
    ),
    ...claims.map((claim) => claimOf(table, claim)),
    ...[...new Set(votes.map(({ target }) => target))].map((target) =>
      t('story.votes', { target: nameOf(table, target), names: listOf(table, votersOf(target)) }),
    ),
  ];
}

/** All that the village knows, the latest first. It is what people argue from. */
export function Chronicle(table: Table): VNode | null {
  const { view, replay, t } = table;
  const told = view.history.filter((happening) => replay || happening !== outcomeOf(view));
  if (told.length === 0) return null;
  return (
    <section class="werewolf-story card">
      <h2>{t('story.title')}</h2>
      {view.claims.map((claim) => (
        <p key={claim.seat}>{claimOf(table, claim)}</p>
      ))}
      {told
        .map((happening, index) => (
          <div key={index}>
            <h3>{t(`story.${happening.kind}`, { round: happening.round })}</h3>
            <p>
              {headlineOf(table, happening)} {happening.removed !== null && sequelOf(table, happening)}
            </p>
            {detailsOf(table, happening).map((detail) => (
              <p key={detail} class="hint">
                {detail}
              </p>
            ))}
          </div>
        ))
        .reverse()}
    </section>
  );
}
