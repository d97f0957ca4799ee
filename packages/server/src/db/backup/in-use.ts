import { StartupError } from '../../startup-error.ts';
import type { Queryable } from '../driver.ts';
import type { Catalogue } from './catalogue.ts';

/** A node beats twice a second. */
const SILENT_SECONDS = 10;
const PEOPLE = { 'accounts.player': 'players', 'administrators.administrator': 'administrators' };

export async function refuseIfServed(owner: Queryable, catalogue: Catalogue): Promise<void> {
  if (!has(catalogue, 'operations.node')) return;
  const [node] = await owner.query<{ host: string }>(
    `select host from operations.node
     where seen_at > (extract(epoch from clock_timestamp()) - ${SILENT_SECONDS}) * 1000 limit 1`,
  );
  if (node === undefined) return;
  throw new StartupError(
    `Parlour is running on this database, at ${node.host}: stop every node. One that was killed counts for ${SILENT_SECONDS} seconds more.`,
  );
}

export async function refuseIfInhabited(owner: Queryable, catalogue: Catalogue): Promise<void> {
  for (const [table, people] of Object.entries(PEOPLE)) {
    if (has(catalogue, table) && (await owner.query(`select 1 from ${table} limit 1`)).length > 0) {
      throw new StartupError(`The database already holds ${people}. To discard all that it holds, add --replace.`);
    }
  }
}

/** The database may be of any revision. */
function has({ tables }: Catalogue, table: string): boolean {
  return tables.some(({ name }) => name === table);
}
