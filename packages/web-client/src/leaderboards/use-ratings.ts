import { useStore } from '@parlour/client-kit/store.ts';
import type { Commands, Match, Output } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';

type Ratings = Output<Commands['external']['ratings.ofMatch']>['ratings'];

/** The ratings at a table of two people. They only adorn it, so a failure shows none until the connection returns. */
export function useRatings({ id: matchId, players, status }: Match, wanted: boolean): Ratings {
  const { external, player: asPlayer, account, line } = useServices().session;
  const endpoint = useStore(account) ? asPlayer : external;
  const online = useStore(line).status !== 'reconnecting';
  const [ratings, setRatings] = useState<Ratings>([]);
  const twoPeople = players.length === 2 && !players.some((player) => player?.kind === 'bot');
  const accounts = players.flatMap((player) => (player && player.kind !== 'guest' ? player.id : [])).join();

  useEffect(() => {
    if (!wanted || !online || !twoPeople || accounts === '') return;
    let current = true;
    request(endpoint, 'ratings.ofMatch', { matchId }).then(
      (answer) => current && setRatings(answer.ratings),
      () => undefined,
    );
    return () => {
      current = false;
    };
  }, [endpoint, matchId, wanted, online, twoPeople, accounts, status]);

  return ratings;
}
