import {
  type ClientEvents,
  CommandError,
  type Match,
  type Player,
  request,
  SessionClient,
} from '@parlour/protocol/client';
import { type Board, findBoard, type LocalGame } from './board.ts';
import { PlayError } from './play-error.ts';
import { Sitting } from './sitting.ts';
import { type Streams, Terminal } from './terminal.ts';
import { plain } from './text.ts';

export interface PlayOptions {
  readonly server: string;
  /** The table to join. Without it, one is opened for `game`, with `bot` as the opponent if there is one. */
  readonly code?: string;
  readonly name?: string;
  /** The first that the server offers, by default. */
  readonly game?: string;
  readonly bot?: Player['level'];
  readonly localGames: readonly LocalGame[];
  /** Quits, as Ctrl-C does. */
  readonly signal?: AbortSignal;
}

/** Plays as a new guest, until they quit or the input ends. Throws a `PlayError`. */
export async function play(options: PlayOptions, streams: Streams): Promise<void> {
  const url = parseAddress(options.server);
  if (options.code !== undefined && (options.game ?? options.bot))
    throw new PlayError('--game and --bot are for a new table: leave out the code.');

  const terminal = new Terminal(streams);
  options.signal?.addEventListener('abort', () => terminal.stop());
  try {
    const { publicUrl } = await request({ url, session: 'external' }, 'site.get', {});
    if (typeof publicUrl !== 'string') throw unreachable(url);
    const boards = await readBoards(url, options.localGames);
    const game = options.code === undefined ? chooseGame(boards, options.game) : undefined;
    const name = options.name ?? (terminal.interactive ? await terminal.read('Your name: ') : '');
    if (name === null) return;
    const { token } = await request({ url, session: 'external' }, 'guest.start', { name: name || 'Guest' });
    const client = new SessionClient({ url, session: 'player', token, callTimeoutMs: 15_000 });
    await sitDown(client, terminal, { ...options, game }, boards, publicUrl).finally(() => client.close());
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    throw error.details?.reason === 'network' ? unreachable(url) : new PlayError(plain(error.message));
  } finally {
    terminal.close();
  }
}

async function sitDown(
  client: SessionClient,
  terminal: Terminal,
  options: PlayOptions,
  boards: Boards,
  site: string,
): Promise<void> {
  // Pushes may follow a reply so closely that they are in before its caller runs.
  let latest: Match | undefined;
  let presence: ClientEvents['presence'] | undefined;
  client.on('match', (match) => {
    latest = match;
  });
  client.on('presence', (news) => {
    presence = news;
  });

  const { code, game = '', bot } = options;
  const seated = await (code === undefined
    ? client.call('match.create', { game, bots: bot ? [bot] : [] })
    : join(client, code, boards));
  const match = latest ?? seated;
  if (match.seat === null) terminal.say('There is no seat to take, so you are watching. Type quit to leave.');
  if (match.status === 'waiting' && match.code) {
    const table = plain(match.code);
    terminal.say(`Your table's code is ${terminal.paint('bold', table)}. A friend can open ${plain(site)}${table}`);
  }
  await new Sitting(client, terminal, boardOf(boards, match.game), match).run(presence);
}

async function join(client: SessionClient, code: string, boards: Boards): Promise<Match> {
  // Look first, so as not to take a seat that could not be played.
  const { game } = await client.call('match.get', { code });
  boardOf(boards, game);
  try {
    return await client.call('match.join', { code });
  } catch (error) {
    if (!(error instanceof CommandError && ['match_full', 'match_over'].includes(error.code))) throw error;
    return client.call('match.watch', { code });
  }
}

/** By id, for each game that can be played here. */
type Boards = ReadonlyMap<string, Board>;

async function readBoards(url: URL, local: readonly LocalGame[]): Promise<Boards> {
  const [{ games }, { messages }] = await Promise.all([
    request({ url, session: 'external' }, 'games.list', {}),
    request({ url, session: 'external' }, 'languages.messages', { language: 'en', sparse: true }),
  ]);
  const boards = new Map<string, Board>();
  for (const { id } of [...games, ...local]) {
    const board = findBoard(
      id,
      games.find((game) => game.id === id),
      local,
      messages,
    );
    if (board) boards.set(id, board);
  }
  return boards;
}

function chooseGame(boards: Boards, wanted: string | undefined): string {
  const ids = [...boards.keys()];
  const game = wanted ?? ids[0] ?? '';
  if (boards.has(game)) return game;
  throw new PlayError(`The terminal cannot play "${plain(game)}". Choose one of ${plain(ids.join(', '))}.`);
}

function boardOf(boards: Boards, game: string): Board {
  const board = boards.get(game);
  if (!board) throw new PlayError(`That table plays ${plain(game)}, which needs a browser.`);
  return board;
}

function parseAddress(server: string): URL {
  const address = server.includes('://') ? server : `http://${server}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new PlayError('--server needs an address such as http://127.0.0.1:3000.');
}

function unreachable({ origin, pathname }: URL): PlayError {
  return new PlayError(`No Parlour answers at ${origin}${pathname}. Start one, or give its address with --server.`);
}
