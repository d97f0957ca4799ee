// Plays one game of tic-tac-toe: at the table whose code is given, or else against whoever quick match finds.
//   npx tsx bot.ts http://127.0.0.1:3000 [CODE]
import { CommandError, isGame, type Match, type Move, request, SessionClient, type View } from 'parlour/client';

const [url = 'http://127.0.0.1:3000', code] = process.argv.slice(2);

const squares = ['sq11', 'sq12', 'sq13', 'sq21', 'sq22', 'sq23', 'sq31', 'sq32', 'sq33'] as const;
const centreThenCorners = [4, 0, 2, 6, 8, 1, 3, 5, 7] as const;

function choose({ board }: View<'tic-tac-toe'>): Move<'tic-tac-toe'> {
  return { square: squares[centreThenCorners.find((index) => board[index] === null) ?? 0] };
}

const { token } = await request({ url, session: 'external' }, 'guest.start', { name: 'Example bot' });
const client = new SessionClient({ url, session: 'player', token });

function giveUp(error: unknown): void {
  console.error(error instanceof CommandError ? error.message : error);
  process.exitCode = 1;
  client.close();
}

// A match may be heard of twice. That needs no care, since the same move for the same turn changes nothing.
async function answer(match: Match): Promise<void> {
  const { id: matchId, turn, seat, waitingFor, status, result } = match;
  if (status === 'finished' || status === 'abandoned') {
    console.log(result && seat !== null ? `Finished with rank ${result.ranks[seat]}.` : 'Abandoned.');
    client.close();
  } else if (isGame(match, 'tic-tac-toe') && match.view && seat !== null && waitingFor.includes(seat)) {
    await client.call('match.move', { matchId, turn, move: choose(match.view) });
  }
}

client.on('match', (match) => {
  answer(match).catch((error: unknown) => {
    // The game may end while a move is on its way.
    const ended = client.status === 'closed' || (error instanceof CommandError && error.code === 'match_over');
    if (!ended) giveUp(error);
  });
});

await (code ? client.call('match.join', { code }) : client.call('queue.join', { game: 'tic-tac-toe' })).catch(giveUp);
