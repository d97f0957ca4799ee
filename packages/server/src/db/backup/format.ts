import { createHash } from 'node:crypto';
import { z } from 'zod';

export const FORMAT = { format: 'parlour-backup', version: 1 } as const;

/** The first line of a backup. Names are written as SQL would quote them. */
const manifestSchema = z.object({
  takenAt: z.int().min(0).max(8.64e15),
  revision: z.int().min(1),
  migrations: z.array(z.object({ revision: z.int(), name: z.string(), checksum: z.string() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string(), called: z.boolean() })),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type SavedTable = Manifest['tables'][number];

export type OnProgress = (rows: number, totalRows: number) => void;

export function countRows({ tables }: Manifest): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

const NEWLINE = 0x0a;
const LONGEST_LINE_MIB = 64;
const OPENING = JSON.stringify({ format: FORMAT.format }).slice(0, -1);

/** Its message finishes a sentence that begins with the file's name. */
export class UnreadableBackup extends Error {}

export interface Batch {
  readonly table: SavedTable;
  /** Each is a JSON array of texts and nulls. */
  readonly rows: readonly string[];
}

/** Checks a backup's uncompressed content chunk by chunk. No row is verified until `end` has returned. */
export class ContentReader {
  private readonly hash = createHash('sha256');
  private unfinished: Buffer[] = [];
  private unfinishedBytes = 0;
  private manifest: Manifest | undefined;
  private tablesBegun = 0;
  private rowsLeftInTable = 0;
  private rowsRead = 0;
  private checksumRead = false;

  constructor(private readonly onProgress: OnProgress) {}

  read(chunk: Buffer): Batch[] {
    const lines = this.wholeLines(chunk);
    const batches: Batch[] = [];
    for (let next = 0; next < lines.length; ) {
      const table = this.manifest?.tables[this.tablesBegun - 1];
      if (table === undefined || this.rowsLeftInTable === 0) {
        this.readMarker(lines[next++] ?? '');
        continue;
      }
      const rows = lines.slice(next, next + this.rowsLeftInTable);
      next += rows.length;
      this.rowsLeftInTable -= rows.length;
      this.rowsRead += rows.length;
      this.hash.update(`${rows.join('\n')}\n`);
      batches.push({ table, rows });
    }
    if (this.manifest) this.onProgress(this.rowsRead, countRows(this.manifest));
    return batches;
  }

  end(): Manifest {
    if (!this.manifest || !this.checksumRead) throw new UnreadableBackup('is cut off');
    if (this.unfinishedBytes > 0) throw damaged('it goes on after its checksum');
    return this.manifest;
  }

  private wholeLines(chunk: Buffer): string[] {
    const cut = chunk.lastIndexOf(NEWLINE) + 1;
    const whole = cut === 0 ? [] : [...this.unfinished.splice(0), chunk.subarray(0, cut)];
    this.unfinished.push(chunk.subarray(cut));
    this.unfinishedBytes = chunk.length - cut + (cut === 0 ? this.unfinishedBytes : 0);
    if (this.unfinishedBytes > LONGEST_LINE_MIB * 2 ** 20) {
      throw new UnreadableBackup(`has a line of more than ${LONGEST_LINE_MIB} MiB`);
    }
    return Buffer.concat(whole).toString().split('\n').slice(0, -1);
  }

  private readMarker(line: string): void {
    if (this.checksumRead) throw damaged('it goes on after its checksum');
    const table = this.manifest?.tables[this.tablesBegun];
    if (this.manifest === undefined) {
      this.manifest = parseManifest(line);
    } else if (table === undefined) {
      if (line !== JSON.stringify({ sha256: this.hash.copy().digest('hex') })) throw damaged('its checksum is wrong');
      this.checksumRead = true;
    } else {
      if (line !== JSON.stringify({ table: table.name })) throw damaged(`${table.name} is not where it should be`);
      this.tablesBegun++;
      this.rowsLeftInTable = table.rows;
    }
    this.hash.update(`${line}\n`);
  }
}

function parseManifest(line: string): Manifest {
  if (!line.startsWith(OPENING)) throw new UnreadableBackup('is not a backup of Parlour, or is damaged');
  let json: { version?: unknown };
  try {
    json = JSON.parse(line);
  } catch {
    throw damaged('its first line is not JSON');
  }
  if (typeof json.version === 'number' && json.version > FORMAT.version) {
    throw new UnreadableBackup(`is in format ${json.version}, from a later release: upgrade Parlour`);
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success || json.version !== FORMAT.version) throw damaged('its first line does not describe a backup');
  return parsed.data;
}

function damaged(how: string): UnreadableBackup {
  return new UnreadableBackup(`is damaged: ${how}`);
}
