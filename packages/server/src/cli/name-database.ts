import type { Settings } from '../settings.ts';

/** A subcommand says which database it used, since a forgotten setting would otherwise pass unnoticed. */
export function nameDatabase({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? 'the database of DATABASE_URL' : dataDir;
}
