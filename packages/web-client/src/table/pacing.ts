import type { BoardModule } from '@parlour/board-kit/contract.ts';
import type { Match } from '@parlour/protocol';
import { useEffect, useRef, useState } from 'preact/hooks';

const botPauseMs = 550;

/** What to show for a while in place of the newest copy of a match. */
interface Hold {
  readonly match: Match;
  readonly ms: number;
}

interface Paced {
  /** For the board. */
  readonly shown: Match;
  /** For all that would give a reveal away: the status, the scores and the announcements. */
  readonly told: Match;
}

/** The server answers at once. People like to see their own move land, and a reveal run its course. */
export function usePacing(match: Match, game: BoardModule): Paced {
  const shown = useHold(match, (before) => pauseForBot(before, match, game));
  const told = useHold(shown, (before) => {
    if (!game.revealMs || before.turn === shown.turn) return null;
    return matchMedia('(prefers-reduced-motion: reduce)').matches ? null : { match: before, ms: game.revealMs };
  });
  return { shown, told };
}

function pauseForBot(before: Match, after: Match, game: BoardModule): Hold | null {
  const bots = after.players.flatMap((player, seat) => (player?.kind === 'bot' ? [seat] : []));
  if (after.seat === null || bots.length === 0 || before.turn === after.turn) return null;
  const view = game.beforeReply?.(before.view, after.view, after.seat) ?? null;
  return view === null ? null : { match: { ...before, view, waitingFor: bots }, ms: botPauseMs };
}

/** Decides while rendering, since an effect would let the new copy show for a frame. */
function useHold(match: Match, holdAfter: (before: Match) => Hold | null): Match {
  const state = useRef<{ latest: Match; hold: Hold | null }>({ latest: match, hold: null }).current;
  const [, redraw] = useState({});
  if (state.latest !== match) {
    state.hold = holdAfter(state.latest) ?? state.hold;
    state.latest = match;
  }

  const { hold } = state;
  useEffect(() => {
    if (!hold) return;
    const timer = setTimeout(() => {
      if (state.hold === hold) state.hold = null;
      redraw({});
    }, hold.ms);
    return () => clearTimeout(timer);
  }, [hold, state]);

  return hold?.match ?? match;
}
