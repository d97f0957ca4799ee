import { english } from '@parlour/messages';
import {
  commands,
  commonErrors,
  errorStatuses,
  events,
  lobbySchema,
  matchSchema,
  playerSchema,
  resultSchema,
} from '@parlour/protocol';
import { expect, test } from 'vitest';
import { createDescriber } from './support/describe-schema.ts';
import { catalogue } from './support/games.ts';

const rewrite = 'npx vitest run packages/server/test/commands-manual.test.ts --update';
const shapes = { Player: playerSchema, Match: matchSchema, Result: resultSchema, Lobby: lobbySchema };
const { describe, define } = createDescriber(shapes);

const introduction = `# Commands

[Writing a client](api.md) explains how these travel. This page is generated from the command table. To rewrite it:

\`\`\`sh
${rewrite}
\`\`\`

[Shapes](#shapes) · [External commands](#external-commands) · [Player commands](#player-commands) ·
[Admin commands](#admin-commands) · [Events](#events) · [Games](#games) · [Errors](#errors)`;

const quoted = (names) => names.map((name) => `\`${name}\``).join(', ');
const block = (lines) => `\`\`\`ts\n${lines.join('\n')}\n\`\`\``;

function commandSection([name, { summary, states, privilege, orPrivilege, errors, maxBytes, input, output }]) {
  const facts = [
    `States: ${quoted(states)}.`,
    privilege && `Privilege: \`${privilege}\`${orPrivilege ? ` or \`${orPrivilege}\`` : ''}.`,
    errors.length > 0 && `Errors: ${quoted(errors)}.`,
    maxBytes && `Over HTTP, its input may be ${maxBytes} bytes.`,
  ];
  const types = block([`input: ${describe(input, 'input')}`, `output: ${describe(output, 'output')}`]);
  return [`### \`${name}\``, `${summary}\n${facts.filter(Boolean).join(' ')}`, types];
}

function sessionSection([kind, table]) {
  const inOrder = Object.entries(table).sort(([a], [b]) => a.localeCompare(b, 'en'));
  return [`## ${kind[0].toUpperCase()}${kind.slice(1)} commands`, ...inOrder.flatMap(commandSection)];
}

function eventSection([name, { summary, data }]) {
  return [`### \`${name}\``, summary, block([`data: ${describe(data, 'output')}`])];
}

function gameSection({ id, seats: { min, max }, bot, schemas: { options, move, view } }) {
  return [
    `### \`${id}\``,
    `Seats: ${min === max ? min : `${min} to ${max}`}. It has ${bot ? '' : 'no '}bots.`,
    block([
      `options: ${describe(options, 'input')}`,
      `move: ${describe(move, 'input')}`,
      `view: ${describe(view, 'output')}`,
    ]),
  ];
}

function errorRow([code, status]) {
  return `| \`${code}\` | ${status} | ${code in commonErrors ? 'yes' : ''} | ${english[`error.${code}`]} |`;
}

test('docs/commands.md lists every command, event, game and error', async () => {
  const paragraphs = [
    introduction,
    '## Shapes',
    block(Object.entries(shapes).map(([name, schema]) => `${name}: ${define(schema)}`)),
    ...Object.entries(commands).flatMap(sessionSection),
    '## Events',
    ...Object.entries(events).flatMap(eventSection),
    '## Games',
    ...catalogue.current.flatMap(gameSection),
    '## Errors',
    [
      '| Code | HTTP status | From any command | Message in English |',
      '|---|---|---|---|',
      ...Object.entries(errorStatuses).map(errorRow),
    ].join('\n'),
  ];
  const page = `${paragraphs.join('\n\n')}\n`;
  await expect(page, `The page is stale. Run: ${rewrite}`).toMatchFileSnapshot('../../../docs/commands.md');
});
