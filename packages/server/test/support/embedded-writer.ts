// A process to kill: opens the embedded database, then writes notes for ever, printing each id once it has committed.
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { openDatabase } from '../../src/db/open.ts';

const [dataDir = '', migrationsDir = ''] = process.argv.slice(2);
const database = await openDatabase({ dataDir, migrationsDir, logger: pino(process.stdout) });
for (let count = 0; ; count++) {
  const id = `note-${process.pid}-${count}`;
  await database.call('notes.addNote', { id });
  console.log(id);
  await setImmediate();
}
