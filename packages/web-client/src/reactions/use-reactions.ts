import type { Reaction } from '@parlour/protocol';
import { useEffect, useState } from 'preact/hooks';
import type { PlayerClient } from '../session/session.ts';
import { readStored, store } from '../ui/storage.ts';

export interface Said extends Reaction {
  readonly key: number;
}

export interface Reactions {
  /** The last from each seat, while it is fresh. */
  readonly said: readonly Said[];
  readonly muted: boolean;
  setMuted(muted: boolean): void;
}

const shownMs = 4000;
const storageKey = 'parlour.reactionsMuted';
let count = 0;

export function useReactions(client: PlayerClient, matchId: string): Reactions {
  const [said, setSaid] = useState<readonly Said[]>([]);
  const [muted, setMuted] = useState(recallMuted);

  useEffect(() => {
    if (muted) return setSaid([]);
    return client.on('reaction', (reaction) => {
      if (reaction.matchId !== matchId) return;
      const fresh = { ...reaction, key: count++ };
      setSaid((all) => [...all.filter(({ seat }) => seat !== fresh.seat), fresh]);
      setTimeout(() => setSaid((all) => all.filter((other) => other !== fresh)), shownMs);
    });
  }, [client, matchId, muted]);

  function choose(chosen: boolean): void {
    setMuted(chosen);
    store(storageKey, String(chosen));
  }

  return { said, muted, setMuted: choose };
}

function recallMuted(): boolean {
  return readStored(storageKey) === 'true';
}
