const server = (...parts) => `^packages/server/src/(${parts.join('|')})`;
const npm = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const engine = '^packages/engine/src/';
const rooms = '^packages/rooms/src/';
const testing = `${engine}testing/`;
const gameTools = '^packages/game-tools/src/';
const loader = '^packages/loader/src/';
const boardKit = '^packages/board-kit/src/';
/** What `parlour/game`, `parlour/game/testing`, `parlour/board` and `parlour/board/preact` lead to. */
const publicEntries = [`${engine}(game|testing/index)\\.ts`, `${boardKit}(index|preact)\\.ts`];
const clientTypes = '^games/client-types\\.ts';
const kit = '^packages/client-kit/src/';
const terminal = '^packages/terminal/src/';
const messages = '^packages/messages/src/';
const protocol = '^packages/protocol/src/';
const tests = '\\.test\\.tsx?$|^packages/[^/]+/test/';
const leaves = server('settings\\.ts', 'startup-error\\.ts', 'public-url\\.ts');
const call = server('call\\.ts');
const database = server('db/database\\.ts', 'db/schema/index\\.ts');

/** Of the project's own source, `from` may import only `allowed`. `$1` is the first group in `from`. */
function part(name, from, allowed) {
  return {
    name,
    severity: 'error',
    from: { path: from, pathNot: tests },
    to: { path: '^(packages|scripts|games)/', pathNot: allowed },
  };
}

/** Only `owners` may import these libraries. */
function library(name, libraries, owners) {
  return { name, severity: 'error', from: { pathNot: [...owners, tests] }, to: { path: npm(...libraries) } };
}

/** `from` may import no library, and no part of Node, but these. */
function portable(name, from, libraries, exceptions = []) {
  return {
    name,
    severity: 'error',
    from: { path: from, pathNot: [tests, ...exceptions] },
    to: { pathNot: ['^(packages|games)/', npm(...libraries)] },
  };
}

/** `from` may import these for their types alone. */
function typesOnly(name, from, to) {
  return {
    name,
    severity: 'error',
    from: { path: from, pathNot: tests },
    to: { ...to, dependencyTypesNot: ['type-only'] },
  };
}

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    { name: 'no-tests-in-source', severity: 'error', from: { pathNot: tests }, to: { path: tests } },

    // Their tests too, so that a shipped game could live anywhere.
    {
      name: 'games',
      severity: 'error',
      from: { path: '^games/([^/]+)/' },
      to: { path: '^(packages|scripts|games)/', pathNot: ['^games/$1/', ...publicEntries] },
    },
    part('rooms', rooms, [rooms, engine]),
    part('engine', `${engine}(?!testing/)`, [`${engine}(?!testing/)`]),
    part('testing', testing, [engine, messages]),
    part('game-tools', `${gameTools}(?!page/)`, [`${gameTools}(?!page/)`, engine, loader, messages]),
    part('game-dev-page', `${gameTools}page/`, [`${gameTools}(page/|dev/protocol\\.ts)`, kit, boardKit]),
    part('board-kit', boardKit, [boardKit, kit, engine, messages]),
    part('loader', loader, [loader, engine, messages, '^games/shipped\\.json']),
    part('messages', messages, [messages]),
    part('protocol', protocol, [protocol, engine, clientTypes]),
    part('clients', '^packages/([^/]+-client)/src/', ['^packages/$1/', kit, boardKit, protocol, engine, messages]),
    part('client-kit', kit, [kit, protocol]),
    part('terminal', terminal, [terminal, engine, `${protocol}client/index\\.ts`]),
    part('cli', server('cli/'), [
      server('cli/', 'control/', 'system/decode-text\\.ts', 'compose\\.ts'),
      terminal,
      gameTools,
      engine,
      loader,
      protocol,
      leaves,
    ]),
    part('transport', server('transport/'), [server('transport/', 'session/'), call, protocol, leaves]),
    part('session', server('session/'), [server('session/'), call, protocol]),
    part('definers', server('definers/'), [
      server('definers/', 'session/definer\\.ts', 'services/', 'data/', 'system/'),
      call,
      protocol,
    ]),
    part('services', server('services/'), [
      server('services/', 'data/', 'system/'),
      database,
      call,
      engine,
      rooms,
      loader,
      messages,
      protocol,
      leaves,
    ]),
    // Other kinds of log can use these only while they know nothing of matches.
    part('logs', server('services/log/'), [server('services/log/', 'system/'), database, call, protocol]),
    part('data', server('data/'), [server('data/'), database, call, engine, rooms]),
    part('call', call, [protocol]),
    part('system', server('system/(?!i18n/|games\\.ts)'), [server('system/', 'db/'), leaves]),
    part('listings', server('system/games\\.ts'), [engine, rooms, loader, protocol]),
    part('i18n', server('system/i18n/'), [server('system/', 'db/'), messages]),
    part('db', server('db/'), [server('db/'), leaves]),
    part('leaves', leaves, [server('startup-error\\.ts')]),

    library('fastify-in-transport', ['fastify', '@fastify'], [server('transport/')]),
    library('drivers-in-db', ['postgres', 'kysely', '@electric-sql'], [server('db/'), '^bench/']),
    portable('pure-engine', engine, ['zod', '@noble/hashes'], [testing]),
    portable('portable-protocol', protocol, ['zod'], ['/client/node-socket\\.ts$']),

    typesOnly('no-reads-in-definers', server('definers/'), { path: server('data/') }),
    typesOnly('terminal-knows-no-rules', terminal, { path: engine }),
    // Keeps zod out of the pages.
    typesOnly('small-clients', `^packages/[^/]+-client/src/|${kit}|${protocol}client/`, {
      path: [engine, clientTypes, protocol, npm('zod')],
      pathNot: `${protocol}(client/|(frames|errors|chat-limits|change)\\.ts)`,
    }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Leads `parlour/game` and its kin to the source, and not to the last build.
    tsConfig: { fileName: 'tsconfig.base.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
