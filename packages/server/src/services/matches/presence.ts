import { type MatchState, playerOf } from '@parlour/games';
import type { Push } from '@parlour/protocol';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import type { Attendant, Gallery } from './audience.ts';

// Telling a crowd of each arrival would cost the square of its size.
const crowd = 20;
const crowdIntervalMs = 1000;

function tell({ live, watchers }: Gallery): void {
  const here = new Set(watchers.values());
  const connected = live.state.occupants.flatMap((occupant, seat) => (here.has(playerOf(occupant) ?? '') ? seat : []));
  const push: Push = {
    event: 'presence',
    data: { matchId: live.id, connected, spectators: here.size - connected.length },
  };
  for (const watcher of watchers.keys()) watcher.push(push);
}

/** Tells a match's watchers who else is there. A player with two tabs is there until both have closed. */
export function attendPresence(gallery: Gallery, clock: Clock): Attendant {
  let cancel: Cancel | null = null;

  function flush(): void {
    cancel = null;
    tell(gallery);
  }

  function schedule(): void {
    if (cancel) return;
    if (gallery.watchers.size > crowd) {
      cancel = clock.after(crowdIntervalMs, flush);
    } else {
      const immediate = setImmediate(flush);
      cancel = () => clearImmediate(immediate);
    }
  }

  return {
    watchersChanged: schedule,
    changed(before: MatchState): void {
      if (before.occupants !== gallery.live.state.occupants) schedule();
    },
    close: () => cancel?.(),
  };
}
