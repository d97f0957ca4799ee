// Memory, opened at level 66, which would take hours to reach by play.
import memory from '../../dist/games/memory/index.js';

function setup(table, moment) {
  const first = memory.setup(table, moment);
  const cleared = { ...first, level: 65, stats: { ...first.stats, clearedAt: moment.at } };
  return { ...memory.play(cleared, 0, { next: true }, moment).state, turn: 0 };
}

const { version, seats, schemas, tunables, status, play, view } = memory;
export default { id: 'memory-66', version, seats, schemas, tunables, setup, status, play, view };
