import { once } from 'node:events';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Match, Room } from '@parlour/protocol';
import type { Postgres } from './servers.ts';
import { printTable, show, withSpread } from './statistics.ts';
import { Guest, startNode } from './targets/parlour.ts';
import { bytesOnTheWire, post } from './wire.ts';
import { ownMicroseconds } from './workloads.ts';

export interface RoomPlan {
  readonly members: number;
  readonly rounds: number;
  readonly profile?: string;
}

/** Time to read the standings, which also lets the last round's pushes end. */
const pauseMs = 1500;

/** A member who arrives as the pages do. */
async function arrive(port: number, code: string, onMatch: (match: Match) => void): Promise<Guest> {
  await post(port, '/api/v1/external/site.load', {});
  await post(port, '/api/v1/external/room.get', { code });
  const phone = await Guest.start(port, onMatch);
  await phone.call('match.watchMine', {});
  await phone.call('room.join', { code });
  return phone;
}

/** A Swiss in a full room, from one address with limits on: the time from a round's start until each has their table. */
export async function measureRoom({ members, rounds, profile }: RoomPlan, postgres: Postgres): Promise<void> {
  const server = await startNode({ DATABASE_URL: await postgres.newDatabase(), RATE_LIMITS: 'on' });
  const spent = async (): Promise<number[]> => [
    (await server.cpuMicroseconds()) / 1000,
    postgres.cpuMicroseconds() / 1000,
    ownMicroseconds() / 1000,
    bytesOnTheWire() / members / 1000,
  ];
  const events = new EventTarget();
  const tables = new Map<number, Match>();
  const rows: number[][] = [];

  async function playAll(): Promise<void> {
    const host = await Guest.start(server.port, () => {});
    const { id: roomId, code } = await host.call<Room>('room.create', { plays: false });
    await host.call('room.set', { roomId, manualRounds: true });
    const arrivingAt = performance.now();
    const phones = await Promise.all(
      Array.from({ length: members }, (_, place) =>
        arrive(server.port, code ?? '', (match) => {
          if (match.status !== 'playing' || tables.has(place)) return;
          tables.set(place, match);
          if (tables.size === members - (members % 2)) events.dispatchEvent(new Event('seated'));
        }),
      ),
    );
    console.log(`${members} arrived at once in ${show(performance.now() - arrivingAt)} ms, and none was refused`);

    let contestId: string | undefined;
    for (let round = 1; round <= rounds; round++) {
      await sleep(pauseMs);
      tables.clear();
      const before = await spent();
      const startedAt = performance.now();
      const seated = once(events, 'seated').then(() => performance.now() - startedAt);
      const { contest } = await (contestId
        ? host.call<Room>('room.startRound', { roomId, contestId, round })
        : host.call<Room>('room.play', { roomId, game: 'tic-tac-toe', format: 'swiss', rounds }));
      contestId = contest?.id;
      const lastMs = await seated;
      // What follows the tables, such as presence, is part of the cost.
      await sleep(pauseMs);
      rows.push([lastMs, ...(await spent()).map((after, column) => after - (before[column] ?? 0))]);
      const losers = [...tables].filter(([, { seat }]) => seat === 0);
      await Promise.all(losers.map(([place, { id }]) => phones[place]?.call('match.resign', { matchId: id })));
      while ((await host.call<Room>('room.get', { roomId })).contest?.matches.length) await sleep(100);
    }
  }

  await (profile ? server.profile(profile, playAll) : playAll()).finally(() => server.stop());
  const columns = ['Last table ms', 'Node CPU ms', 'Postgres CPU ms', 'Driver CPU ms', 'KB a phone'];
  printTable(
    `The start of a round among ${members}, at a load of ${show(loadavg()[0] ?? 0)}`,
    ['Rounds', ...columns],
    [
      ['The first', ...(rows[0] ?? []).map(show)],
      [`All ${rounds}`, ...columns.map((_, column) => withSpread(rows.map((row) => row[column] ?? 0)))],
    ],
  );
}
