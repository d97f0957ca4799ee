import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeCatalogue } from '@parlour/engine';
import { z } from 'zod';
import { freePort } from '../../support/postgres-cluster.ts';
import type { Json } from '../../support/socket.ts';
import { call, logInOwner, visitor } from '../api.ts';
import type { Checkout } from '../checkout.ts';
import { type ClientTypes, describeClientTypes } from './client-types.ts';

type Table<Value = Json> = Record<string, Value>;

/** All that a program may depend on. */
export interface Surface {
  readonly openapi: Json;
  /** The status of each route that OpenAPI leaves out. */
  readonly routes: Table<number>;
  readonly metrics: Table<string>;
  readonly constants: Table;
  readonly tasks: string[];
  readonly mailTemplates: string[];
  readonly languages: string[];
  /** In English. */
  readonly messages: Table<string>;
  readonly games: Table;
  /** Each variable's default. */
  readonly settings: Table<string | null>;
  /** By the words that call it, such as `parlour backup`. */
  readonly cli: Table<{ operands: string[]; flags: Table<string> }>;
  readonly bins: string[];
  /** The conditions of each entry point of the package. */
  readonly entryPoints: Table<string[]>;
  /** The `typeof` of what each of the client's bundles exports. */
  readonly clientValues: Table<Table<string>>;
  readonly clientTypes: ClientTypes;
}

const otherRoutes = ['/', '/admin/', '/healthz', '/readyz', '/api/v1/openapi.json'];

/** Asks a build what it offers. `variables` name an empty database. */
export async function describeSurface(checkout: Checkout, variables: NodeJS.ProcessEnv): Promise<Surface> {
  const metricsPort = await freePort();
  const [served, commandLine, packaged, games] = await Promise.all([
    checkout.serve({ ...variables, METRICS_PORT: `${metricsPort}` }, (url) => describeServer(url, metricsPort)),
    describeCommandLine(checkout),
    describePackage(checkout.root),
    describeGames(checkout.root),
  ]);
  return { ...served, ...commandLine, ...packaged, games, clientTypes: describeClientTypes(checkout.root) };
}

async function describeServer(url: string, metricsPort: number) {
  const admin = await logInOwner(url);
  const { servers: _address, ...openapi }: Json = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  const routes: Table<number> = {};
  for (const path of otherRoutes) routes[path] = (await fetch(url + path, { method: 'HEAD' })).status;
  const scraped = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const { constants } = await call(url, admin, 'constants.list');
  return {
    openapi,
    routes,
    metrics: tableOf(scraped, /^# TYPE (parlour_\w+) (\w+)$/gm),
    constants: Object.fromEntries(
      constants.map(({ name, type, unit, min, max }: Json) => [name, { type, unit, min, max }]),
    ),
    tasks: (await call(url, admin, 'ticker.list')).tasks
      .map(({ name }: Json) => name)
      // These depend on the kind of database.
      .filter((name: string) => !name.startsWith('database.')),
    mailTemplates: (await call(url, admin, 'mail.templates')).templates.map(({ name }: Json) => name),
    languages: (await call(url, visitor, 'languages.list')).languages.map(({ code }: Json) => code),
    messages: (await call(url, visitor, 'languages.messages', { language: 'en' })).messages,
  };
}

async function describeCommandLine(checkout: Checkout): Promise<Pick<Surface, 'settings' | 'cli'>> {
  const cli: Surface['cli'] = {};
  async function visit(words: string[]): Promise<string> {
    const help = await checkout.run([...words, '--help']);
    const operands = (help.split('\n')[0]?.match(/<.+?>|\[.+?\]/g) ?? []).filter((one) => one !== '[options]');
    const flags: Table<string> = {};
    for (const [, names = '', value = ''] of sectionOf(help, 'Options').matchAll(/^ {2}((?:-[\w-]+,? )+)([<[])?/gm)) {
      for (const name of names.match(/[\w-]+/g) ?? [])
        flags[name] = { '<': 'a value', '[': 'an optional value' }[value] ?? 'no value';
    }
    cli[['parlour', ...words].join(' ')] = { operands, flags };
    const commands = sectionOf(help, 'Commands').match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
    for (const command of commands) await visit([...words, command]);
    return help;
  }
  const lines = sectionOf(await visit([]), 'Settings').matchAll(/^ {2}([A-Z][A-Z\d_]+) .*?(?:\(default: (.*)\))?$/gm);
  return { cli, settings: Object.fromEntries([...lines].map(([, name, fallback]) => [name, fallback ?? null])) };
}

function sectionOf(help: string, title: string): string {
  return help.split('\n\n').find((section) => section.startsWith(title)) ?? '';
}

async function describePackage(root: string): Promise<Pick<Surface, 'bins' | 'entryPoints' | 'clientValues'>> {
  const { bin, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const clientValues: Surface['clientValues'] = {};
  for (const condition of ['node', 'default']) {
    const values = Object.entries(await load(root, exports['./client'][condition]));
    clientValues[condition] = Object.fromEntries(values.map(([name, value]) => [name, typeof value]));
  }
  const entryPoints = Object.entries<Json>(exports).map(([path, target]) => [
    path,
    typeof target === 'string' ? ['default'] : Object.keys(target),
  ]);
  return { bins: Object.keys(bin), entryPoints: Object.fromEntries(entryPoints), clientValues };
}

/** The latest rules of each shipped game. Release 0.1.0 has them only as source. */
async function readRules(root: string): Promise<Json[]> {
  const list = join(root, 'games/shipped.json');
  if (!existsSync(list)) return (await load(root, 'packages/games/src/index.ts')).catalogue.current;
  const folders: string[] = JSON.parse(readFileSync(list, 'utf8'));
  const modules = await Promise.all(folders.map((name) => load(root, `dist/games/${name}/index.js`)));
  return [...makeCatalogue(modules.flatMap((module) => module.default)).current];
}

/** Read from the rules, since the OpenAPI of 0.1.0 leaves options, moves and views untyped. */
async function describeGames(root: string): Promise<Table> {
  const games = (await readRules(root)).map(({ id, seats, bot, schemas }: Json) => [
    id,
    {
      seats,
      bots: Boolean(bot),
      options: z.toJSONSchema(schemas.options, { io: 'input' }),
      move: z.toJSONSchema(schemas.move, { io: 'input' }),
      view: z.toJSONSchema(schemas.view, { io: 'output' }),
    },
  ]);
  return Object.fromEntries(games);
}

function load(root: string, path: string): Promise<Json> {
  return import(pathToFileURL(join(root, path)).href);
}

function tableOf(text: string, pattern: RegExp): Table<string> {
  return Object.fromEntries([...text.matchAll(pattern)].map(([, key, value]) => [key, value]));
}
