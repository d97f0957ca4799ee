// `npm run schema`: migrates an empty embedded database, and writes the types of its views and procedures.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { openDatabase } from '../packages/server/src/db/open.ts';
import { generatedFile, generateTypes } from './schema-types.ts';

const dataDir = await mkdtemp(join(tmpdir(), 'parlour-schema-'));
try {
  const database = await openDatabase({ dataDir, logger: pino({ level: 'warn' }) });
  await writeFile(generatedFile, await generateTypes(database).finally(() => database.close()));
} finally {
  await rm(dataDir, { recursive: true, force: true });
}
