import type { Rules } from '@parlour/engine';

type Texts = Readonly<Record<string, string>>;

/** The keys as the site knows them. */
export function messageKeysOf({ id, messageKeys = {} }: Rules): { prefix: string; name: string; tagline: string } {
  const { prefix = `${id}.`, name = 'name', tagline = 'tagline' } = messageKeys;
  return { prefix, name: prefix + name, tagline: prefix + tagline };
}

/** The games' messages by language, under their full keys. English always has each game's name and tagline. */
export function messagesOf(games: readonly Rules[]): Readonly<Record<string, Texts>> {
  const english: Record<string, string> = {};
  const languages: Record<string, Record<string, string>> = { en: english };
  // A replay may need a message that only an old version has. Where both have one, the later version's counts.
  for (const rules of games.toSorted((a, b) => a.version - b.version)) {
    const { prefix, name, tagline } = messageKeysOf(rules);
    for (const [code, texts] of Object.entries(rules.messages ?? {})) {
      const prefixed = Object.entries(texts).map(([key, text]) => [prefix + key, text]);
      languages[code] = Object.assign(languages[code] ?? {}, Object.fromEntries(prefixed));
    }
    english[name] ??= rules.id;
    english[tagline] ??= '';
  }
  return languages;
}
