const server = (...parts) => `^packages/server/src/(${parts.join('|')})`;
const npm = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const games = '^packages/engine/src/';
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
    to: { path: '^(packages|scripts)/', pathNot: allowed },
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
    to: { pathNot: ['^packages/', npm(...libraries)] },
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

    part('games', games, [games]),
    part('messages', messages, [messages]),
    part('protocol', protocol, [protocol, games]),
    part('clients', '^packages/([^/]+-client)/src/', ['^packages/$1/', kit, protocol, games, messages]),
    part('client-kit', kit, [kit, protocol]),
    part('terminal', terminal, [terminal, `${protocol}client/index\\.ts`]),
    part('cli', server('cli/'), [
      server('cli/', 'control/', 'system/decode-text\\.ts', 'compose\\.ts'),
      terminal,
      games,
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
      games,
      messages,
      protocol,
      leaves,
    ]),
    // Other kinds of log can use these only while they know nothing of matches.
    part('logs', server('services/log/'), [server('services/log/', 'system/'), database, call, protocol]),
    part('data', server('data/'), [server('data/'), database, call, games]),
    part('call', call, [protocol]),
    part('system', server('system/(?!i18n/)'), [server('system/', 'db/'), leaves]),
    part('i18n', server('system/i18n/'), [server('system/', 'db/'), messages]),
    part('db', server('db/'), [server('db/'), leaves]),
    part('leaves', leaves, [server('startup-error\\.ts')]),

    library('fastify-in-transport', ['fastify', '@fastify'], [server('transport/')]),
    library('drivers-in-db', ['postgres', 'kysely', '@electric-sql'], [server('db/'), '^bench/']),
    portable('pure-games', games, ['zod', '@noble/hashes']),
    portable('portable-protocol', protocol, ['zod'], ['/client/node-socket\\.ts$']),

    typesOnly('no-reads-in-definers', server('definers/'), { path: server('data/') }),
    // Keeps zod out of the pages.
    typesOnly('small-clients', `^packages/[^/]+-client/src/|${kit}|${protocol}client/`, {
      path: [games, protocol, npm('zod')],
      pathNot: `${protocol}(client/|frames\\.ts|errors\\.ts)`,
    }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
