import { expect, test, vi } from 'vitest';
import { ManualClock } from '../../../test/support/manual-clock.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import { Usher } from './usher.ts';

test('a table that an outage kept from a socket is delivered afterwards, once, though the room does not change', async () => {
  const clock = new ManualClock();
  const peer = {};
  const pairings = [{ matchId: 'table', playerIds: ['ann', 'bo'], outcome: null }];
  const subscription = { log: { state: { contest: { placings: null, pairings } } }, peers: new Map([[peer, 'ann']]) };
  const deliver = vi.fn(async () => {}).mockRejectedValueOnce(new DatabaseUnavailable('Postgres is restarting'));
  const work = [];
  const usher = new Usher(subscription, { inBackground: (_, each) => work.push(each) }, { deliver }, clock);

  usher.changed();
  for (let second = 0; second < 3; second++) {
    await Promise.all(work);
    clock.advance(1000);
  }
  expect(deliver.mock.calls).toEqual(Array(2).fill(['table', peer, 'ann']));
});
