import type { GestureGameId, GestureMove, GestureView } from '../../../../../games/index.ts';
import type { GameClient } from '../game.ts';
import { announce } from './announce.ts';
import { Board } from './board.tsx';
import { Options } from './options.tsx';
import { RecentRounds } from './recent-rounds.tsx';
import { Rules } from './rules.tsx';
import { SeatMark } from './seat-mark.tsx';
import { usualTarget } from './target.ts';
import { chantMs } from './use-chant.ts';
import { variants } from './variants.ts';

export function createClient(id: GestureGameId): GameClient<GestureView, GestureMove> {
  const variant = variants[id];
  return {
    Board: (props) => <Board {...props} variant={variant} />,
    Rules: () => <Rules variant={variant} />,
    Aside: RecentRounds,
    Options,
    usualOptions: (seats) => ({ pointsToWin: usualTarget(seats) }),
    showsSeats: true,
    SeatMark,
    revealMs: chantMs,
    legalMoves: () => variant.gestures.map((gesture) => ({ gesture })),
    isDropped: ({ dropped }, seat) => dropped.includes(seat),
    announce,
  };
}
