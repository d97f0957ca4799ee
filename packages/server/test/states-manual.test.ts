import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { transitions } from '../src/services/states/transitions.ts';

const page = `${import.meta.dirname}/../../../docs/states.md`;
const rewrite = 'npx vitest run packages/server/test/states-manual.test.ts --update';

function row([cause, { from, to, by, when }]) {
  return `| ${from.join(', ')} | ${to === 'before' ? 'as before the ban' : to} | ${by} | \`${cause}\` | ${when} |\n`;
}

it('lists every transition in docs/states.md', async () => {
  const table = `| From | To | By | Cause | When |\n|---|---|---|---|---|\n${Object.entries(transitions).map(row).join('')}`;
  const [before, after] = (await readFile(page, 'utf8')).split(/^\| From \|.*\n(?:\|.*\n)*/m);
  await expect(before + table + after, `The page is stale. Run: ${rewrite}`).toMatchFileSnapshot(page);
});
