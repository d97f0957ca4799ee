import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { StartupError } from './startup-error.ts';

const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly databaseUrl?: string;
  readonly databaseDirectUrl?: string;
  readonly databaseRestrictedRole?: boolean;
  readonly dataDir: string;
  readonly backupDir?: string;
  /** Files, folders and packages. */
  readonly games?: readonly string[];
  /** Ends with a slash. */
  readonly publicUrl?: string;
  /** Scheme, host and port, with no slash at the end. */
  readonly adminOrigin?: string;
  readonly adminEmail?: string;
  readonly adminPassword?: string;
  readonly smtpUrl?: string;
  readonly mailFrom?: { readonly name: string; readonly address: string };
  readonly oidcIssuer?: string;
  readonly oidcClientId?: string;
  readonly oidcClientSecret?: string;
  readonly oidcName?: string;
  readonly redisUrl?: string;
  readonly trustProxy?: string[];
  readonly drainSeconds?: number;
  readonly metricsPort?: number;
  readonly metricsHost?: string;
  readonly rateLimits: boolean;
  readonly logLevel: (typeof logLevels)[number];
}

interface Setting<Value> {
  readonly variable: string;
  /** As `--help` shows it. Its camel-cased name is the setting's key. */
  readonly flag?: string;
  readonly description: string;
  readonly default?: string;
  /** Finishes the sentence "It must be…". */
  readonly expected: string;
  /** Its value may hold a password, so no message repeats it. */
  readonly secret?: true;
  /** Returns undefined for text that will not do. */
  parse(text: string): Value | undefined;
}

/** Half of the time that the process has to close in. */
const maxDrainSeconds = 10;

const hostName = { expected: 'an IP address or a host name, without a port', parse: parseHost };

const portNumber = {
  expected: 'a whole number from 0 to 65535',
  parse: (text: string): number | undefined => parseWhole(text, 65_535),
};

const postgresUrl = {
  expected: 'a URL such as postgres://user:password@host:5432/database',
  secret: true,
  parse: (text: string): string | undefined => (/^postgres(ql)?:\/\//.test(text) ? text : undefined),
} as const;

export const settingsTable: { readonly [Key in keyof Required<Settings>]: Setting<Settings[Key]> } = {
  host: {
    variable: 'HOST',
    flag: '--host <address>',
    description: 'Where to listen; 0.0.0.0 lets in friends on your network',
    default: '127.0.0.1',
    ...hostName,
  },
  port: {
    variable: 'PORT',
    flag: '--port <number>',
    description: 'The port to listen on; 0 takes any free one',
    default: '3000',
    ...portNumber,
  },
  databaseUrl: {
    variable: 'DATABASE_URL',
    flag: '--database-url <url>',
    description: 'A Postgres to use in place of the embedded database',
    ...postgresUrl,
  },
  databaseDirectUrl: {
    variable: 'DATABASE_DIRECT_URL',
    description: "The database's owner, past any pooler, if DATABASE_URL is not",
    ...postgresUrl,
  },
  databaseRestrictedRole: {
    variable: 'DATABASE_RESTRICTED_ROLE',
    description: "off serves as the database's owner, where no role can be created",
    expected: 'on or off',
    parse: parseSwitch,
  },
  dataDir: {
    variable: 'DATA_DIR',
    flag: '--data-dir <folder>',
    description: 'The folder of the embedded database, and of mail without SMTP_URL',
    default: './parlour-data',
    expected: 'a path',
    parse: resolve,
  },
  backupDir: {
    variable: 'BACKUP_DIR',
    description: 'The folder of daily backups; on Postgres, none are taken without it',
    expected: 'a path',
    parse: resolve,
  },
  games: {
    variable: 'GAMES',
    flag: '--games <list>',
    description: 'More games: files, folders or installed packages, separated by commas',
    expected: 'a list of files, folders or packages',
    parse: (text: string): string[] => text.split(',').flatMap((entry) => entry.trim() || []),
  },
  publicUrl: {
    variable: 'PUBLIC_URL',
    flag: '--public-url <url>',
    description: "The address in links, if it is not this machine's; may have a path",
    expected: 'an address that a browser can open, such as https://example.org/games/, with no query or password',
    secret: true,
    parse: parsePublicUrl,
  },
  adminOrigin: {
    variable: 'ADMIN_ORIGIN',
    description: 'The host and port in links to the admin site, if a proxy serves it apart',
    expected: 'an address with no path, such as http://localhost:8081',
    secret: true,
    parse: parseOrigin,
  },
  adminEmail: {
    variable: 'ADMIN_EMAIL',
    description: "The first administrator's email address",
    expected: 'an email address',
    parse: (text: string): string | undefined => /^\s*([^\s@]+@[^\s@]+)\s*$/.exec(text)?.[1],
  },
  adminPassword: {
    variable: 'ADMIN_PASSWORD',
    description: "The first administrator's password",
    expected: 'a password',
    secret: true,
    parse: String,
  },
  smtpUrl: {
    variable: 'SMTP_URL',
    description: 'The server that sends mail; without one, mail is written to files',
    expected: 'a URL such as smtps://user:password@host:465, with any / ? or # in the password percent-encoded',
    secret: true,
    parse: parseSmtpUrl,
  },
  mailFrom: {
    variable: 'MAIL_FROM',
    description: 'The sender of mail',
    expected: 'one email address, alone or as in Parlour <games@example.org>',
    parse: parseMailbox,
  },
  oidcIssuer: {
    variable: 'OIDC_ISSUER',
    description: 'The OpenID Connect provider through which players may sign in',
    expected: 'an https:// address (http:// on loopback only), without /.well-known/, a query or a password',
    secret: true,
    parse: parseIssuer,
  },
  oidcClientId: {
    variable: 'OIDC_CLIENT_ID',
    description: "This server's client ID at that provider",
    expected: 'a client ID',
    parse: (text: string): string | undefined => text.trim() || undefined,
  },
  oidcClientSecret: {
    variable: 'OIDC_CLIENT_SECRET',
    description: "That client's secret",
    expected: 'a client secret',
    secret: true,
    parse: (text: string): string | undefined => text.trim() || undefined,
  },
  oidcName: {
    variable: 'OIDC_NAME',
    description: "The provider's name on the sign-in button, in place of its host",
    expected: 'one line of at most 40 characters',
    parse: (text: string): string | undefined => /^.{1,40}$/u.exec(text.trim())?.[0],
  },
  redisUrl: {
    variable: 'REDIS_URL',
    description: 'A Valkey or Redis that carries hints between nodes, and shares their rate limits',
    expected: 'a URL such as redis://:password@host:6379',
    secret: true,
    parse: (text: string): string | undefined => (/^rediss?:\/\//.test(text) && URL.canParse(text) ? text : undefined),
  },
  trustProxy: {
    variable: 'TRUST_PROXY',
    description: "Your reverse proxy's addresses or ranges, separated by commas",
    expected: 'a list of addresses or ranges, such as 127.0.0.1,10.0.0.0/8',
    parse: parseRanges,
  },
  drainSeconds: {
    variable: 'DRAIN_SECONDS',
    description: 'How long to serve on after SIGTERM, while /readyz tells a balancer to look elsewhere',
    expected: `a whole number from 0 to ${maxDrainSeconds}`,
    parse: (text: string): number | undefined => parseWhole(text, maxDrainSeconds),
  },
  metricsPort: {
    variable: 'METRICS_PORT',
    description: 'Serves Prometheus metrics at /metrics on this port',
    ...portNumber,
  },
  metricsHost: {
    variable: 'METRICS_HOST',
    description: 'Where to serve them, if not on 127.0.0.1',
    ...hostName,
  },
  rateLimits: {
    variable: 'RATE_LIMITS',
    description: 'off lifts rate and per-player limits, for load tests',
    default: 'on',
    expected: 'on or off',
    parse: parseSwitch,
  },
  logLevel: {
    variable: 'LOG_LEVEL',
    flag: '--log-level <level>',
    description: `One of ${logLevels.join(', ')}`,
    default: 'info',
    expected: `one of ${logLevels.join(', ')}`,
    parse: (text: string): Settings['logLevel'] | undefined => logLevels.find((level) => level === text.toLowerCase()),
  },
};

type Texts = Readonly<Record<string, string | undefined>>;

/** A flag, keyed like its setting, beats a variable. An empty value counts as unset. */
export function readSettings(environment: Texts, flags: Texts = {}): Settings {
  const settings = Object.fromEntries(
    Object.entries(settingsTable).map(([key, setting]) => [key, readSetting(setting, environment, flags[key])]),
  ) as unknown as Settings;

  if ((settings.adminEmail === undefined) !== (settings.adminPassword === undefined)) {
    throw new StartupError('Set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither.');
  }
  const oidc = [settings.oidcIssuer, settings.oidcClientId, settings.oidcClientSecret];
  if (oidc.some(Boolean) && !oidc.every(Boolean)) {
    throw new StartupError('Set all of OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET, or none.');
  }
  if (settings.databaseDirectUrl && !settings.databaseUrl) {
    throw new StartupError('DATABASE_DIRECT_URL is set, so DATABASE_URL must be too.');
  }
  return settings;
}

function readSetting(setting: Setting<unknown>, environment: Texts, flagText: string | undefined): unknown {
  const text = flagText || environment[setting.variable] || setting.default;
  if (text === undefined) return undefined;
  const value = setting.parse(text);
  if (value !== undefined) return value;
  const name = flagText ? setting.flag?.split(' ')[0] : setting.variable;
  throw new StartupError(
    `${name} must be ${setting.expected}${setting.secret ? '' : `, not ${JSON.stringify(text)}`}.`,
  );
}

function parseHost(text: string): string | undefined {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  return isIP(host) || (/^[\w.-]+$/.test(host) && URL.canParse(`http://${host}`)) ? host : undefined;
}

function parseWhole(text: string, max: number): number | undefined {
  return /^\d+$/.test(text.trim()) && Number(text) <= max ? Number(text) : undefined;
}

function parseSwitch(text: string): boolean | undefined {
  return /^(on|off)$/i.test(text) ? text.toLowerCase() === 'on' : undefined;
}

function parsePublicUrl(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, hostname, pathname, search, hash, username, password } = new URL(text);
  if (search || hash || username || password || hostname === '0.0.0.0' || hostname === '[::]') return undefined;
  return `${origin}${pathname.replace(/\/?$/, '/')}`;
}

function parseOrigin(text: string): string | undefined {
  const url = parsePublicUrl(text);
  return url && new URL(url).pathname === '/' ? url.slice(0, -1) : undefined;
}

/** Kept as it is written, since a slash at the end makes another issuer. */
function parseIssuer(text: string): string | undefined {
  const issuer = text.trim();
  if (parsePublicUrl(issuer) === undefined || issuer.includes('/.well-known/')) return undefined;
  const { protocol, hostname } = new URL(issuer);
  return protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) ? issuer : undefined;
}

function parseSmtpUrl(text: string): string | undefined {
  if (!/^smtps?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { hostname, pathname, hash } = new URL(text);
  return hostname && pathname.length <= 1 && !hash ? text : undefined;
}

function parseMailbox(text: string): Settings['mailFrom'] {
  const [, name = '', address = text.trim()] = /^([^<>\r\n]*)<(.*)>$/.exec(text.trim()) ?? [];
  if (!/^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(address)) return undefined;
  return { name: name.trim().replace(/^"(.*)"$/, '$1'), address };
}

function parseRanges(text: string): string[] | undefined {
  const ranges = text.split(',').map((range) => range.trim());
  return ranges.every(isRange) ? ranges : undefined;
}

function isRange(range: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(range)) return true;
  const [, address = '', prefixBits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
  return isIP(address) !== 0 && Number(prefixBits) <= (isIP(address) === 4 ? 32 : 128);
}

/** A subcommand says which database it used, since a forgotten setting would otherwise pass unnoticed. */
export function nameDatabase({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? 'the database of DATABASE_URL' : dataDir;
}

/** The scheme, host and port of a setting's URL, without the parts that may hold a secret. */
export function serverOf(url: string): string {
  const { protocol, host } = new URL(url);
  return `${protocol}//${host}`;
}
