import { z } from 'zod';
import { lookSchema, pageNames } from '../brand.ts';
import { type CommandTable, forVisitors } from '../command.ts';
import { accountCommands } from './accounts.ts';
import { historyCommands } from './match-history.ts';
import { gameCommands, matchCommands } from './matches.ts';
import { siteCommands } from './site.ts';
import { languageCommands } from './translations.ts';

/** What a page needs before it knows of a player. */
export const visitorCommands = {
  'site.load': {
    summary: 'Read at once what a page starts with: the site, its games and languages, the messages, and who you are.',
    states: ['anonymous'],
    readOnly: true,
    input: z.strictObject({
      language: languageCommands['languages.messages'].input.shape.language.describe(
        "A player's own choice goes before it, and Accept-Language after",
      ),
    }),
    output: z.object({
      site: siteCommands['site.get'].output,
      look: lookSchema,
      pages: z.array(z.enum(pageNames)).describe('Those that `pages.get` has'),
      ...gameCommands['games.list'].output.shape,
      ...languageCommands['languages.list'].output.shape,
      translation: languageCommands['languages.messages'].output.describe('Without the shipped English'),
      account: accountCommands['account.get'].output.nullable().describe("Null without a player's token or cookie"),
    }),
    errors: [],
  },
  ...forVisitors({
    'match.get': matchCommands['match.get'],
    'match.watch': matchCommands['match.watch'],
    'match.unwatch': matchCommands['match.unwatch'],
    'match.frames': historyCommands['match.frames'],
    'match.export': historyCommands['match.export'],
  }),
} as const satisfies CommandTable;
