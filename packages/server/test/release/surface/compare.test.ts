import { expect, it } from 'vitest';
import { listReleases, readPacked } from '../fixtures.ts';
import { findBreaks } from './compare.ts';

const released = readPacked(listReleases()[0].surface);
const text = JSON.stringify(released);

const operation = (s, name) => s.openapi.paths[`/api/v1/${name}`].post;
const input = (s, name = 'player/match.create') => operation(s, name).requestBody.content['application/json'].schema;
const body = (s, name = 'player/match.get') => operation(s, name).responses[200].content['application/json'];
const output = (s, name) => body(s, name).schema;
const set = Object.assign;

function breaksAfter(change) {
  const changed = JSON.parse(text);
  change(changed);
  return findBreaks(released, changed);
}

it.each([
  ['route POST /api/v1/player/match.join is gone', (s) => delete s.openapi.paths['/api/v1/player/match.join']],
  ['route GET /api/v1/player/socket is gone', (s) => delete s.openapi.paths['/api/v1/player/socket']],
  ['route /readyz was 200, and is 404', (s) => set(s.routes, { '/readyz': 404 })],
  ['input.listed is gone', (s) => delete input(s).properties.listed],
  ['input.seats is now required', (s) => input(s).required.push('seats')],
  ['input.game has a stricter maxLength', (s) => set(input(s).properties.game, { maxLength: 8 })],
  ['output.seed is gone', (s) => delete output(s).properties.seed],
  ['output.turn may now be string', (s) => set(output(s).properties.turn, { type: 'string' })],
  ['schema event.presence is gone', (s) => delete s.openapi.components.schemas['event.presence']],
  ['credential playerCookie was', (s) => set(s.openapi.components.securitySchemes.playerCookie, { name: 'other' })],
  ['error `match_full` is gone', (s) => set(operation(s, 'player/match.join').responses[409], { description: '' })],
  ['state vacation is gone', (s) => set(operation(s, 'player/match.get'), { description: 'in the states: active.' })],
  ['privilege was null', (s) => set(operation(s, 'admin/ping'), { description: 'Needs the privilege `logs`.' })],
  ['credential none is gone', (s) => set(operation(s, 'external/ping'), { security: [{ bearer: [] }] })],
  ['setting SMTP_URL is gone', (s) => delete s.settings.SMTP_URL],
  ['setting PORT was "3000", and is "80"', (s) => set(s.settings, { PORT: '80' })],
  ['command parlour verify is gone', (s) => delete s.cli['parlour verify']],
  ['command parlour flag --data-dir is gone', (s) => delete s.cli.parlour.flags['--data-dir']],
  ['flag --replace was "no value"', (s) => set(s.cli['parlour restore'].flags, { '--replace': 'a value' })],
  ['command parlour play needs more arguments', (s) => set(s.cli['parlour play'], { operands: ['<code>'] })],
  ['command parlour play takes fewer arguments', (s) => set(s.cli['parlour play'], { operands: [] })],
  ['constant backups.kept is gone', (s) => delete s.constants['backups.kept']],
  ['constant backups.kept has a narrower range', (s) => set(s.constants['backups.kept'], { min: 1 })],
  ['constant backups.kept type was', (s) => set(s.constants['backups.kept'], { type: 'boolean' })],
  ['constant match.idleSeconds unit was', (s) => set(s.constants['match.idleSeconds'], { unit: 'minutes' })],
  ['message waiting.title is gone', (s) => delete s.messages['waiting.title']],
  ['message waiting.title no longer fits', (s) => set(s.messages, { 'waiting.title': 'Ready, {name}' })],
  ['message waiting.code no longer fits', (s) => set(s.messages, { 'waiting.code': 'Table code' })],
  ['language fr is gone', (s) => set(s, { languages: ['en'] })],
  ['task clock.synchronise is gone', (s) => set(s, { tasks: [] })],
  ['mail template', (s) => s.mailTemplates.pop()],
  ['metric parlour_', (s) => set(s, { metrics: {} })],
  ['game memory is gone', (s) => delete s.games.memory],
  ['seats has a narrower range', (s) => set(s.games['rock-paper-scissors'].seats, { max: 4 })],
  ['game tic-tac-toe has lost its bots', (s) => set(s.games['tic-tac-toe'], { bots: false })],
  ['difficulty has a stricter maximum', (s) => set(s.games.memory.options.properties.difficulty, { maximum: 9 })],
  ['move.square can no longer be "sq33"', (s) => s.games['tic-tac-toe'].move.properties.square.enum.pop()],
  ['view.cards is gone', (s) => delete s.games.memory.view.properties.cards],
  ['program parlour is gone', (s) => set(s, { bins: [] })],
  ['entry point ./client is gone', (s) => delete s.entryPoints['./client']],
  ['bundle default isGame is gone', (s) => delete s.clientValues.default.isGame],
  ['export ErrorCode is gone', (s) => delete s.clientTypes.names.ErrorCode],
  ['export Match needs more type arguments', (s) => set(s.clientTypes.names.Match, { typeArguments: 1 })],
  ['type Endpoint.token is now required', (s) => s.clientTypes.inputs.Endpoint.required.push('token')],
  ['type SessionClient.wake is gone', (s) => delete s.clientTypes.outputs.SessionClient.properties.wake],
  ['type View.memory is gone', (s) => delete s.clientTypes.outputs.View.properties.memory],
])('reports: %s', (expected, change) => {
  expect(breaksAfter(change)).toContainEqual(expect.stringContaining(expected));
});

it('lets a release add, widen and reword', () => {
  const breaks = breaksAfter((s) => {
    s.openapi.paths['/api/v1/player/match.new'] = { post: operation(s, 'player/match.get') };
    input(s).properties.more = { type: 'string' };
    input(s).properties.bots.items.enum.push('expert');
    output(s).properties.more = { type: 'string' };
    output(s).required.push('more');
    output(s).properties.status.enum.push('adjourned');
    s.openapi.components.schemas.Match = output(s);
    body(s).schema = { $ref: '#/components/schemas/Match' };
    operation(s, 'player/match.join').responses[409].description += ', `another_error`';
    s.games.another = s.games.memory;
    s.clientTypes.outputs.GameId.anyOf.push({ const: 'another' });
    s.constants['another.offered'] = s.constants['memory.offered'];
    s.constants['backups.kept'].max = 1000;
    s.messages['waiting.code'] = 'The code is {letters}';
    s.settings.ANOTHER = null;
    s.cli['parlour verify'].flags['--quiet'] = 'no value';
    s.cli['parlour verify'].operands.push('[another]');
  });
  expect(breaks).toEqual([]);
});
