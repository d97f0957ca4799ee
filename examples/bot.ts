// Plays tic-tac-toe until it is stopped: at the table or room whose code is given, or else by quick match.
//   PARLOUR_TOKEN=… npx tsx bot.ts http://127.0.0.1:3000 [CODE]
import { type Move, runBot, type View } from 'parlour/client';

const [url = 'http://127.0.0.1:3000', code] = process.argv.slice(2);

const squares = ['sq11', 'sq12', 'sq13', 'sq21', 'sq22', 'sq23', 'sq31', 'sq32', 'sq33'] as const;
const centreThenCorners = [4, 0, 2, 6, 8, 1, 3, 5, 7] as const;

function choose({ board }: View<'tic-tac-toe'>): Move<'tic-tac-toe'> {
  return { square: squares[centreThenCorners.find((index) => board[index] === null) ?? 0] };
}

await runBot({
  url,
  token: process.env.PARLOUR_TOKEN ?? '',
  play: { 'tic-tac-toe': choose },
  ...(code ? { code } : { queue: 'anyone' }),
  onEnd: ({ result, seat }) => console.log(result ? `Finished with rank ${result.ranks[seat ?? 0]}.` : 'Abandoned.'),
});
