import { Advancer } from '../services/log/advancer.ts';
import { LogCache } from '../services/log/cache.ts';
import { scheduleRereading } from '../services/log/rereading.ts';
import { Subscriptions } from '../services/log/subscriptions.ts';
import type { Finder } from '../services/matches/codes.ts';
import { watchesPerSocket } from '../services/matches/constants.ts';
import type { MatchAdvancer, MatchCache } from '../services/matches/match.ts';
import type { Opener } from '../services/matches/opener.ts';
import type { Timekeeper } from '../services/matches/timekeeper.ts';
import type { Heartbeat } from '../services/operations/heartbeat.ts';
import { RoomArchive } from '../services/rooms/archive.ts';
import { Director } from '../services/rooms/director.ts';
import { RoomJobs } from '../services/rooms/jobs.ts';
import type { LiveRoom, RoomCache, RoomProposal, RoomRejection, RoomSubscriptions } from '../services/rooms/room.ts';
import { Rooms } from '../services/rooms/rooms.ts';
import { RoomStore } from '../services/rooms/store.ts';
import { Usher } from '../services/rooms/usher.ts';
import type { Watching } from '../services/subscriptions/watching.ts';
import type { WordFilter } from '../services/words/word-filter.ts';
import type { Teardown } from '../teardown.ts';
import type { System } from './system.ts';

/** What rooms need of matches. */
interface MatchServices {
  readonly cache: MatchCache;
  readonly advancer: MatchAdvancer;
  readonly finder: Finder;
  readonly opener: Opener;
  readonly timekeeper: Timekeeper;
  readonly heartbeat: Heartbeat;
  readonly watching: Watching;
}

export function composeRooms(
  { database, games, constants, limits, clock, bus, schedule, logger: root }: System,
  matches: MatchServices,
  { maskName }: WordFilter,
  teardown: Teardown,
): { rooms: Rooms; jobs: RoomJobs; cache: RoomCache; subscriptions: RoomSubscriptions; archive: RoomArchive } {
  const { finder, opener, timekeeper, heartbeat, watching } = matches;
  const logger = root.child({ component: 'rooms' });
  const store = new RoomStore(database, constants, maskName);
  const cache = new LogCache<LiveRoom>(store, clock);
  const director = new Director(opener, games, timekeeper, logger);
  const advancer = new Advancer<LiveRoom, RoomProposal, RoomRejection>(store, cache, director, clock, bus);
  const subscriptions = new Subscriptions(store, cache, advancer, () => constants.get(watchesPerSocket), clock, logger);
  teardown.add(() => subscriptions.close());
  subscriptions.listen((each) => new Usher(each, subscriptions, watching, clock));
  scheduleRereading('rooms', cache, subscriptions, ({ state }) => state.endedAt === null, heartbeat, schedule);
  // A match reads its room's word filter as it is loaded, and follows a switch from here.
  cache.on('change', ({ id, state: { settings } }, before) => {
    if (settings.wordFilter === before.settings.wordFilter) return;
    for (const match of matches.cache.logs.values()) {
      if (match.roomId === id) match.maskName = settings.wordFilter ? maskName : undefined;
    }
  });

  const jobs = new RoomJobs(database, cache, advancer, matches.cache, matches.advancer, clock, logger, schedule);
  store.on('jobs', () => jobs.wake());
  const rooms = new Rooms(
    database,
    finder,
    cache,
    advancer,
    subscriptions,
    director,
    jobs,
    opener,
    constants,
    limits,
    clock,
    maskName,
  );
  return { rooms, jobs, cache, subscriptions, archive: new RoomArchive(database, cache, advancer) };
}
