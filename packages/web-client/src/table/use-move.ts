import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { Match } from '@parlour/protocol';
import { useState } from 'preact/hooks';
import { PageError } from '../i18n/describe-error.ts';
import type { PlayerClient } from '../session/session.ts';

interface Mover {
  /** The move that the server has not confirmed yet, or null. */
  readonly pending: unknown;
  readonly error: unknown;
  play(move: unknown): void;
}

export function useMove(client: PlayerClient, { id: matchId, turn }: Match): Mover {
  const [sent, setSent] = useState<{ turn: number; move: unknown } | null>(null);
  const { busy, error, run } = useAction();

  function play(move: unknown): void {
    run(() => {
      setSent({ turn, move });
      return client.call('match.move', { matchId, turn, move });
    });
  }

  const refusal = hasCode(error, 'maintenance') ? new PageError('maintenance.moveRefused') : error;
  return { pending: busy ? sent?.move : null, error: sent?.turn === turn ? refusal : null, play };
}
