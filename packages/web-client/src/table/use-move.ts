import type { Host } from '@parlour/board-kit/contract.ts';
import { useRetries } from '@parlour/client-kit/retries.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Match } from '@parlour/protocol';
import { useCallback, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { explainRefusal } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Outbox } from './outbox.ts';
import type { RoomProps } from './room.ts';

type Mover = Pick<Host, 'canMove' | 'moves' | 'unlisted' | 'pending' | 'send'> & { readonly error: unknown };

const none: readonly never[] = [];

/** What the viewer may play on `shown`, which is the copy of the match that the board has, and the way to play it. */
export function useMove(room: RoomProps, shown: Match): Mover {
  const translator = useTranslation();
  const { client, match, listing } = room;
  const outbox = useMemo(() => new Outbox(client), [client]);
  const { pending, failure } = useStore(outbox.sent);
  const { seat } = shown;
  const seated =
    shown.status === 'playing' && seat !== null && ![...shown.onVacation, ...(shown.substitutes ?? [])].includes(seat);
  const free = seated && shown.mayMove?.includes(seat) === true;
  const active = free || (seated && shown.waitingFor.includes(seat));
  const listed = useLegalMoves(room, shown, active ? seat : null);
  const canMove = active && listed.moves !== undefined && (free || pending.length === 0);

  const latest = useRef({ match, active });
  latest.current = { match, active };
  const send = useCallback(
    async (move: unknown) => latest.current.active && outbox.send(latest.current.match, move),
    [outbox],
  );

  const refusal = useMemo(
    () => failure && explainRefusal(translator, failure.error, listing.messagePrefix),
    [failure, translator, listing],
  );
  return {
    canMove,
    moves: (canMove && listed.moves) || none,
    unlisted: canMove && listed.moves === null,
    pending,
    send,
    error: ((failure?.turn ?? match.turn) === match.turn ? refusal : null) ?? listed.error,
  };
}

interface Listed {
  /** Null where the rules do not list them, and undefined until they are known. */
  readonly moves?: readonly unknown[] | null;
  readonly error: unknown;
}

/** From the board if it can tell, or else from the server. `seat` is null while the viewer has nothing to play. */
function useLegalMoves({ client, listing, game }: RoomProps, shown: Match, seat: number | null): Listed {
  const { id: matchId, seq, turn, view } = shown;
  const own = useMemo(
    () => (seat === null ? undefined : game.legalMoves?.(view, seat, listing.id)),
    [game, view, seat],
  );
  const asks = seat !== null && !game.legalMoves && listing.listsMoves;
  const [answer, setAnswer] = useState<Listed & { seq?: number; turn?: number }>({ error: null });
  useRetries(asks ? answer.error : null, () => setAnswer((last) => ({ ...last, seq: undefined })));

  // At a large table the match changes often, so it asks once at a time, and only once in a turn with no list.
  const asking = useRef(false);
  const known = answer.seq === seq || (answer.turn === turn && answer.moves === null);
  useEffect(() => {
    if (!asks || known || asking.current) return;
    asking.current = true;
    const take = (news: Listed): void => {
      asking.current = false;
      setAnswer((last) => ({ ...last, ...news, seq }));
    };
    client.call('match.moves', { matchId }).then(
      (listed) => take({ ...listed, error: null }),
      (error: unknown) => take({ error }),
    );
  });

  if (!asks) return { moves: own ?? null, error: null };
  // Within a turn the last answer stands until the next comes, so that the controls do not blink.
  return { moves: answer.turn === turn ? answer.moves : undefined, error: answer.error };
}
