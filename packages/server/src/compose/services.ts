import type { Rejection } from '@parlour/engine';
import { MatchBatches } from '../data/match-batches.ts';
import { Eviction } from '../services/access/eviction.ts';
import { Invitations } from '../services/access/invitations.ts';
import { Places } from '../services/access/places.ts';
import { Privacy } from '../services/access/privacy.ts';
import { RegistrationPolicy } from '../services/access/registration-policy.ts';
import { Administrators } from '../services/administrators/administrators.ts';
import { Audit } from '../services/administrators/audit.ts';
import { SecondFactors } from '../services/administrators/factors.ts';
import { Proofs } from '../services/administrators/proofs.ts';
import { AdminSessions } from '../services/administrators/sessions.ts';
import { History } from '../services/archive/history.ts';
import { Inspector } from '../services/archive/inspector.ts';
import { Replays } from '../services/archive/replays.ts';
import { BackupDownloads } from '../services/backups/downloads.ts';
import { BackupStatus } from '../services/backups/status.ts';
import { Bots } from '../services/bots/bots.ts';
import { Replies } from '../services/bots/replies.ts';
import { Thinkers } from '../services/bots/thinkers.ts';
import { Pages } from '../services/brand/pages.ts';
import { Chats } from '../services/chat/chats.ts';
import { ChatFeed } from '../services/chat/feed.ts';
import { ChatReader } from '../services/chat/reader.ts';
import { Lobby } from '../services/lobby/lobby.ts';
import { Matchmaker } from '../services/lobby/matchmaker.ts';
import { Queue } from '../services/lobby/queue.ts';
import { Advancer } from '../services/log/advancer.ts';
import { LogCache } from '../services/log/cache.ts';
import { Subscriptions } from '../services/log/subscriptions.ts';
import { LongReads } from '../services/long-reads.ts';
import { Blanking } from '../services/matches/blanking.ts';
import { Finder } from '../services/matches/codes.ts';
import { watchesPerSocket } from '../services/matches/constants.ts';
import { PlayerJobs } from '../services/matches/jobs.ts';
import type { LiveMatch, MatchCache, Proposal } from '../services/matches/match.ts';
import { rulesKey } from '../services/matches/missing-rules.ts';
import { Opener } from '../services/matches/opener.ts';
import { Rematches } from '../services/matches/rematches.ts';
import { MatchStore } from '../services/matches/store.ts';
import { Tables } from '../services/matches/tables.ts';
import { Takedowns } from '../services/matches/takedowns.ts';
import { Timekeeper } from '../services/matches/timekeeper.ts';
import { Upkeep } from '../services/matches/upkeep.ts';
import type { Moderation } from '../services/moderation.ts';
import { Heartbeat } from '../services/operations/heartbeat.ts';
import { Operations } from '../services/operations/operations.ts';
import { sharedSettings } from '../services/operations/shared-settings.ts';
import { Leaderboards } from '../services/ratings/leaderboards.ts';
import { Profiles } from '../services/ratings/profiles.ts';
import { Rater } from '../services/ratings/rater.ts';
import { Retention } from '../services/retention.ts';
import type { RoomArchive } from '../services/rooms/archive.ts';
import type { Rooms } from '../services/rooms/rooms.ts';
import { MyMatchesFeed } from '../services/subscriptions/my-matches.ts';
import { PresenceListener } from '../services/subscriptions/presence.ts';
import { Reactions } from '../services/subscriptions/reactions.ts';
import { Watching } from '../services/subscriptions/watching.ts';
import { Throttle } from '../services/throttle.ts';
import { WordFilter } from '../services/words/word-filter.ts';
import { ErrorDigest } from '../system/logger/digest.ts';
import { Logs } from '../system/logger/logs.ts';
import type { Teardown } from '../teardown.ts';
import { composePlayers, type PlayerServices } from './players.ts';
import { composeRooms } from './rooms.ts';
import type { Overrides, System } from './system.ts';

/** The services that handlers call. */
export interface Services {
  readonly admin: {
    audit: Audit;
    sessions: AdminSessions;
    administrators: Administrators;
    factors: SecondFactors;
    logs: Logs;
    backupStatus: BackupStatus;
    backupDownloads: BackupDownloads;
    heartbeat: Heartbeat;
    operations: Operations;
    moderation: Moderation;
    inspector: Inspector;
    blanking: Blanking;
    rooms: RoomArchive;
    words: WordFilter;
    pages: Pages;
  };
  readonly play: {
    cache: MatchCache;
    opener: Opener;
    tables: Tables;
    takedowns: Takedowns;
    bots: Bots;
    watching: Watching;
    feed: MyMatchesFeed;
    reactions: Reactions;
    history: History;
    replays: Replays;
    reads: LongReads;
    leaderboards: Leaderboards;
    profiles: Profiles;
    queue: Queue;
    lobby: Lobby;
    rooms: Rooms;
    chats: Chats;
  };
  readonly access: {
    privacy: Privacy;
    eviction: Eviction;
    invitations: Invitations;
    policy: RegistrationPolicy;
  };
  readonly players: PlayerServices;
}

/** Constructs the services, each after those that it needs. */
export async function startServices(
  system: System,
  { outageAfterMs }: Overrides,
  teardown: Teardown,
): Promise<Services> {
  const {
    settings,
    games,
    publicUrl,
    database,
    clock,
    bus,
    schedule,
    reloader,
    constants,
    limits,
    mailer,
    nodeId,
    logger,
  } = system;
  const throttle = new Throttle(limits);
  const reads = new LongReads(limits, clock);
  const { audit, adminSessions, administrators, factors } = composeAdministrators(system, throttle);
  const { adminEmail: email, adminPassword: password } = settings;
  if (email && password && (await administrators.createFirst({ email, password }))) {
    logger.info({ component: 'administrators', email }, 'Created the first administrator');
  }
  const logs = new Logs(system.logBuffer, database, clock, constants, schedule, logger, nodeId);
  teardown.add(() => logs.close());
  new ErrorDigest(database, clock, constants, mailer, schedule, () => administrators.ownerEmails());
  const embeddedFolder = database.kind === 'embedded' ? settings.dataDir : null;
  const backupStatus = new BackupStatus(database, system.backups, embeddedFolder, constants, clock);
  const backupDownloads = new BackupDownloads(system.backups, clock, logger);

  const gameKeys = games.all.map(({ id, version }) => rulesKey(id, version));
  const shared = sharedSettings(settings, gameKeys);
  const heartbeat = new Heartbeat(database, clock, nodeId, shared, gameKeys, logger, outageAfterMs);
  await heartbeat.start();
  teardown.add(() => heartbeat.stop());
  // A node that has just come may be the one that sends mail.
  heartbeat.on('nodes', () => mailer.wake());
  const operations = new Operations(database, heartbeat, clock, schedule, logger);
  const words = new WordFilter(database, reloader);
  await words.start();
  const pages = new Pages(database, system.i18n, reloader);
  await pages.start();

  // A match as a log.
  const matchLogger = logger.child({ component: 'matches' });
  const rater = new Rater(database, constants);
  const batches = new MatchBatches(database, (name, size) => system.prometheus?.recordBatch(name, size));
  const thinkers = new Thinkers(system.installed, clock, matchLogger);
  teardown.add(() => thinkers.stop());
  const replies = new Replies(thinkers, clock, matchLogger);
  const store = new MatchStore(database, batches, games, rater, replies, clock, words.maskName, matchLogger);
  const cache = new LogCache(store, clock);
  const timekeeper = new Timekeeper(heartbeat, constants, matchLogger);
  const advancer = new Advancer<LiveMatch, Proposal, Rejection>(store, cache, timekeeper, clock, bus);
  const subscriptions = new Subscriptions(
    store,
    cache,
    advancer,
    () => constants.get(watchesPerSocket),
    clock,
    matchLogger,
  );

  // Changing a match.
  const finder = new Finder(batches, cache, throttle, constants, clock);
  const opener = new Opener(batches, cache, games, constants, limits, clock);
  const rematches = new Rematches(database, opener, advancer, subscriptions, clock);
  teardown.add(() => rematches.close());
  teardown.add(() => subscriptions.close());
  const tables = new Tables(database, finder, opener, rematches, advancer, subscriptions, clock, words.mask);
  const blanking = new Blanking(database, cache, advancer, matchLogger);
  const bots = new Bots(cache, advancer, thinkers, constants, clock, matchLogger);
  teardown.add(() => bots.close());
  const upkeep = new Upkeep(database, cache, advancer, bots, timekeeper, games, clock, matchLogger, schedule);
  await upkeep.warnOfMissingGames();

  // Watching a match.
  const history = new History(database, words.maskName);
  const feed = new MyMatchesFeed(database, history, games, cache, subscriptions, bus, matchLogger);
  store.on('notice', (playerId) => feed.invalidate(playerId));
  const watching = new Watching(
    finder,
    cache,
    advancer,
    subscriptions,
    feed,
    heartbeat,
    constants,
    limits,
    clock,
    schedule,
  );
  const reactions = new Reactions(finder, advancer, subscriptions, throttle, bus);
  subscriptions.listen((each) => new PresenceListener(each, heartbeat, bus, clock));

  const night = composeRooms(
    system,
    { cache, advancer, finder, opener, timekeeper, heartbeat, watching },
    words,
    teardown,
  );
  const takedowns = new Takedowns(finder, advancer, blanking, throttle, (roomId) => night.rooms.hostOf(roomId));
  const jobs = new PlayerJobs(
    database,
    cache,
    advancer,
    subscriptions,
    blanking,
    night.jobs,
    gameKeys,
    bus,
    clock,
    matchLogger,
    schedule,
  );

  // Looking back, and finding a game.
  const replays = new Replays(database, cache, advancer, throttle, reads);
  const inspector = new Inspector(database, history, finder, cache, advancer, timekeeper, feed, games, clock);
  new Retention(database, cache, night.cache, constants, clock, reloader, schedule);
  const leaderboards = new Leaderboards(database, rater, games, clock, schedule);
  const profiles = new Profiles(database, rater, history, clock);
  const matchmaker = new Matchmaker(database, opener, operations, constants, clock);
  const queue = new Queue(database, matchmaker, watching, rater, bus, clock, nodeId);
  const lobby = new Lobby(database, history, queue, schedule);

  // Who may come in.
  const privacy = new Privacy(database, new Places(database, cache, night.cache, clock), finder, constants, clock);
  const eviction = new Eviction(privacy, lobby, queue, subscriptions, night.subscriptions);
  const invitations = new Invitations(database, clock, publicUrl);
  const policy = new RegistrationPolicy(database, invitations, mailer, constants);

  const { players, moderation } = await composePlayers(system, {
    jobs,
    privacy,
    policy,
    throttle,
    reads,
    history,
    rooms: night.archive,
  });

  // Chat.
  const chatReader = new ChatReader(database, night.cache, cache, words);
  const chatFeed = new ChatFeed(database, chatReader, night.cache, bus, logger.child({ component: 'chat' }), schedule);
  // An erasure or a log-in changes messages.
  players.changes.on('change', () => chatFeed.reread());
  const chats = new Chats(
    database,
    chatReader,
    chatFeed,
    night.rooms,
    players.reports,
    words,
    limits,
    constants,
    clock,
    schedule,
  );

  return {
    admin: {
      audit,
      sessions: adminSessions,
      administrators,
      factors,
      logs,
      backupStatus,
      backupDownloads,
      heartbeat,
      operations,
      moderation,
      inspector,
      blanking,
      rooms: night.archive,
      words,
      pages,
    },
    access: { privacy, eviction, invitations, policy },
    play: {
      cache,
      opener,
      tables,
      takedowns,
      bots,
      watching,
      feed,
      reactions,
      history,
      replays,
      reads,
      leaderboards,
      profiles,
      queue,
      lobby,
      rooms: night.rooms,
      chats,
    },
    players,
  };
}

/** `parlour admin` needs these without the rest. */
export function composeAdministrators(
  { database, clock, constants, limits, reloader, schedule, logger, publicUrl }: System,
  throttle = new Throttle(limits),
): { audit: Audit; adminSessions: AdminSessions; administrators: Administrators; factors: SecondFactors } {
  const audit = new Audit(database, clock, logger);
  const proofs = new Proofs(database, throttle);
  const adminSessions = new AdminSessions(database, audit, proofs, constants, clock, reloader, schedule);
  const administrators = new Administrators(database, adminSessions, audit, limits, clock);
  const factors = new SecondFactors(database, proofs, adminSessions, audit, publicUrl);
  return { audit, adminSessions, administrators, factors };
}
