import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGames, messagesOf } from './index.ts';

const packages = join(import.meta.dirname, '../..');

const sources = readdirSync(packages, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
  .flatMap(({ name }) =>
    readdirSync(join(packages, name, 'src'), { recursive: true }).map((file) => join(name, 'src', file)),
  )
  .filter((file) => /\.(tsx?|css|json|html)$/.test(file) && !file.includes('.test.'));

/** An id of several words in any spelling. One of a single word is also plain English, so only as a string or a key. */
function spellingsOf(id: string) {
  return new RegExp(id.includes('-') ? id.replaceAll('-', '[-_ ]?') : `['"./]${id}['"./]`, 'i');
}

test('no source under packages/ names a shipped game, or one of its messages', async () => {
  const games = (await loadGames()).map(({ rules }) => rules);
  const patterns = games.map(({ id }) => spellingsOf(id));
  const keys = new Set(Object.keys(messagesOf(games).en));
  const found = sources.flatMap((file) => {
    const text = `${file}\n${readFileSync(join(packages, file), 'utf8')}`;
    const messages = (text.match(/(?<=['"])[\w.]+(?=['"])/g) ?? []).filter((key) => keys.has(key));
    return [...patterns.flatMap((pattern) => pattern.exec(text) ?? []), ...messages].map((name) => `${file}: ${name}`);
  });
  expect(sources.length).toBeGreaterThan(100);
  expect(found).toEqual([]);
});
