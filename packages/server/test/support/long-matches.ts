import { type MatchState, type Step, submit } from '@parlour/engine';
import type { LiveMatch } from '../../src/services/matches/match.ts';
import { checkpointInterval, makeEffects, makeRows } from '../../src/services/matches/records.ts';
import type { TestGuest, TestServer } from './server.ts';
import { ok } from './tables.ts';

/** An ended match of tied rounds, with its checkpoints. It is stored in bulk, which is far quicker than playing it. */
export async function storeLongMatch(server: TestServer, seated: TestGuest[], rounds: number): Promise<string> {
  const [host, ...others] = seated as [TestGuest, ...TestGuest[]];
  const { id, code } = await ok(host.call('match.create', { game: 'rock-paper-scissors', seats: seated.length }));
  for (const guest of others) await ok(guest.call('match.join', { code }));
  const { cache } = server.components.play;
  const live = (await cache.find(id)) as LiveMatch;

  let state = live.state;
  for (let left = rounds * seated.length; left > 0; left -= checkpointInterval) {
    const before = state;
    const steps = Array.from({ length: Math.min(left, checkpointInterval) }, () => {
      const { at, turn, waitingFor } = state;
      const move = { gesture: ['rock', 'paper', 'scissors'][turn % 3] };
      const [step] = submit(live.rules, state, { type: 'move', at, seat: waitingFor[0] ?? 0, turn, move }) as [Step];
      state = step.match as MatchState;
      return step;
    });
    const rows = makeRows(id, steps);
    const effects = [{ matchId: id, ...makeEffects(live.rules, before, state, steps) }];
    await server.components.database.call('matches.append', {
      firsts: rows.slice(0, 1),
      followers: rows.slice(1),
      effects,
    });
  }
  await cache.refresh(live);
  for (const guest of others) await guest.call('match.resign', { matchId: id });
  return id;
}
