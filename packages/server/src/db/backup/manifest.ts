import { z } from 'zod';

export const FORMAT = { format: 'parlour-backup', version: 1 } as const;

/** The first line of a backup. Names are written as SQL would quote them. */
export const manifestSchema = z.object({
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
