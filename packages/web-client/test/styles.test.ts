import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test.each(['web-client/src', 'admin-client/src', 'client-kit/src', 'board-kit/src', '../games'])(
  'no choice in %s needs :has() to show as chosen, which Firefox lacks before 121',
  (name) => {
    const folder = join(import.meta.dirname, '../..', name);
    const sheets = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));
    const needsHas = /:has\([^)]*(checked|selected|pressed|current|chosen)/;
    expect(sheets).not.toEqual([]);
    expect(sheets.filter((file) => needsHas.test(readFileSync(join(folder, file), 'utf8')))).toEqual([]);
  },
);
