// Writes the pack of an empty embedded database to the file that it is given. The build runs it.
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillFolder, packFolder } from '../packages/server/src/db/embedded/empty-folder.ts';

const [file] = process.argv.slice(2);
if (!file) throw new Error('Give the file to write.');
const folder = mkdtempSync(join(tmpdir(), 'parlour-database-'));
try {
  await fillFolder(folder);
  // Builds may run side by side, and none must read half a file.
  writeFileSync(`${file}.${process.pid}`, await packFolder(folder));
  renameSync(`${file}.${process.pid}`, file);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
