import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { fillFolder, packFolder } from '../src/db/embedded/empty-folder.ts';
import { scratchFolder } from './support/process.ts';
import { emptyFolder } from './support/templates.ts';

it('unpacks exactly the files and empty folders that initdb made', async () => {
  const made = join(await emptyFolder(), 'postgres');
  const pack = join(scratchFolder(), 'pack');
  writeFileSync(pack, await packFolder(made));
  const filled = scratchFolder();
  await fillFolder(filled, pathToFileURL(pack));

  const list = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  expect(list(filled)).toEqual(list(made));
  const files = list(made).filter((name) => statSync(join(made, name)).isFile());
  expect(files).toContain('PG_VERSION');
  expect(files.filter((name) => !readFileSync(join(made, name)).equals(readFileSync(join(filled, name))))).toEqual([]);
});
