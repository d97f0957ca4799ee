import { expect, test } from 'vitest';
import { ManualClock } from '../../../test/support/manual-clock.ts';
import { PresenceListener } from './presence.ts';

test('the players of a node that was frozen, and noticed nothing, are connected again when it returns', async () => {
  const log = { id: 'match', state: { occupants: [{ player: 'ann' }, { player: 'bo' }] } };
  const subscribers = new Map();

  function startNode(nodeId, playerId) {
    const pushes = [];
    const heartbeat = { nodeId, nodeIds: ['here', 'frozen'] };
    const bus = {
      subscribe: (_topic, subscriber) => void subscribers.set(nodeId, subscriber),
      publish(_topic, hint) {
        for (const [id, subscriber] of subscribers) if (id !== nodeId) subscriber.onHint(hint);
      },
    };
    const peers = new Map([[{ push: ({ data }) => pushes.push(data) }, playerId]]);
    const listener = new PresenceListener({ log, peers }, heartbeat, bus, new ManualClock());
    listener.peersChanged();
    return {
      shows: (seats) => expect.poll(() => pushes.at(-1)?.connected).toEqual(seats),
      sees(...nodeIds) {
        heartbeat.nodeIds = nodeIds;
        listener.nodesChanged();
      },
    };
  }

  const [here, frozen] = [startNode('here', 'ann'), startNode('frozen', 'bo')];
  await Promise.all([here.shows([0, 1]), frozen.shows([0, 1])]);
  const asleep = subscribers.get('frozen');
  subscribers.delete('frozen');
  here.sees('here');
  await here.shows([0]);
  subscribers.set('frozen', asleep);
  here.sees('here', 'frozen');
  await here.shows([0, 1]);
});
