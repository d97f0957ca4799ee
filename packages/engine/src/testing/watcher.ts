import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { createContext, Script } from 'node:vm';
import { freezeJson, isObject } from '../json.ts';
import { botLevels, type Rules } from '../rules.ts';
import { Finding } from './finding.ts';
import { withPacedBot } from './script.ts';

const hooks = [
  'setup',
  'status',
  'play',
  'view',
  'legalMoves',
  'timeout',
  'drop',
  'join',
  'vacation',
  'notices',
  'imagine',
  'replayView',
  'blank',
  'habits',
];

const useTime = 'Use the `at` that the rules are given, or a replay will differ';
const useChance = 'Use the `random` that the rules are given, or a replay will differ';

/** Each function that rules may not call: its owner, its key, its usual name, and what to do instead. */
const forbidden: readonly (readonly [object, string, string, string])[] = [
  [Math, 'random', 'Math.random', useChance],
  [crypto, 'getRandomValues', 'crypto.getRandomValues', useChance],
  [crypto, 'randomUUID', 'crypto.randomUUID', useChance],
  [nodeCrypto, 'randomBytes', 'crypto.randomBytes', useChance],
  [nodeCrypto, 'randomInt', 'crypto.randomInt', useChance],
  [nodeCrypto, 'randomUUID', 'crypto.randomUUID', useChance],
  [Date, 'now', 'Date.now', useTime],
  [globalThis, 'Date', 'Date', useTime],
  [performance, 'now', 'performance.now', useTime],
  [process.hrtime, 'bigint', 'process.hrtime.bigint', useTime],
  [process, 'hrtime', 'process.hrtime', useTime],
];

/** How V8 words a write to something frozen. */
const frozenWrite = /read only property|not extensible|Cannot (delete|redefine|remove|add) (property|.*frozen)/;

type Hook = (...given: unknown[]) => unknown;

const caller = new Script('work()');
const callerScope = createContext();

/** Runs `work`, and stops it if it takes too long, even in the middle of a loop. */
export function withTimeLimit<Value>(ms: number, work: () => Value, name = (): string => 'A rule'): Value {
  try {
    return caller.runInContext(Object.assign(callerScope, { work }), { timeout: ms });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Finding('loop', `${name()} has not returned after ${ms / 1000} seconds. Does it loop for ever?`);
  }
}

function freeze(value: unknown): void {
  if (isObject(value) && !Object.isFrozen(value) && !ArrayBuffer.isView(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

/** Puts a proxy in place of a function. Gives a function that undoes that. */
function intercept(owner: object, key: string, handler: ProxyHandler<Hook>): () => void {
  const own = Object.getOwnPropertyDescriptor(owner, key);
  const value = new Proxy(Reflect.get(owner, key), handler);
  Object.defineProperty(owner, key, { value, configurable: true, writable: true });
  return () => (own ? Object.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
}

/** Wraps a game's functions, so that one which throws, writes to its arguments or reads a clock is named. */
export class Watcher {
  readonly rules: Rules;
  /** The function that is running now. */
  running: string | null = null;
  /** The last function that made a state. */
  author = 'setup';
  calls = 0;
  private strayed: Finding | null = null;

  constructor(game: Rules) {
    const rules = withPacedBot(game);
    const bot = rules.bot && this.wrap(rules.bot, ['choose', 'remember'], 'bot.');
    if (bot?.deeper) Object.defineProperty(bot, 'deeper', { value: this.wrap(bot.deeper, botLevels, 'bot.deeper.') });
    this.rules = Object.defineProperty(this.wrap(rules, hooks, ''), 'bot', { value: bot });
  }

  /** Runs `work` with the clocks and the sources of chance under watch. */
  watch<Value>(work: () => Value): Value {
    const undos = forbidden.map(([owner, key, name, advice]) => {
      const traps: Required<Pick<ProxyHandler<Hook>, 'apply' | 'construct'>> = {
        apply: (original, self, given) => {
          this.noteCall(`${name}()`, advice, traps.apply);
          return Reflect.apply(original, self, given);
        },
        construct: (original, given, target) => {
          if (given.length === 0) this.noteCall(`new ${name}()`, advice, traps.construct);
          return Reflect.construct(original, given, target);
        },
      };
      return intercept(owner, key, traps);
    });
    // A test runner's console reads the clock, and that is not the game's doing.
    for (const key of ['log', 'info', 'debug', 'warn', 'error'])
      undos.push(intercept(console, key, { apply: (...call) => this.as(null, () => Reflect.apply(...call)) }));
    syncBuiltinESMExports();
    try {
      return work();
    } finally {
      for (const undo of undos.reverse()) undo();
      syncBuiltinESMExports();
    }
  }

  private noteCall(call: string, advice: string, trap: (...given: never[]) => unknown): void {
    if (this.running === null || this.strayed) return;
    // The stack starts below the trap, at the game's own line.
    const place = new Error(call);
    Error.captureStackTrace(place, trap);
    this.strayed = new Finding('impure', `${this.running} calls ${call}. ${advice}`, place);
  }

  private as<Value>(name: string | null, work: () => Value): Value {
    const outer = this.running;
    this.running = name;
    try {
      return work();
    } finally {
      this.running = outer;
    }
  }

  private wrap<Owner extends object>(owner: Owner, keys: readonly string[], prefix: string): Owner {
    const wrapped = Object.create(owner);
    for (const key of keys) {
      const hook = Reflect.get(owner, key) as Hook | undefined;
      const value = (...given: unknown[]): unknown => this.call(prefix + key, hook?.bind(owner) as Hook, given);
      if (hook) Object.defineProperty(wrapped, key, { value });
    }
    return wrapped;
  }

  private call(name: string, hook: Hook, given: unknown[]): unknown {
    this.calls++;
    if (['setup', 'play', 'timeout', 'drop', 'join', 'vacation'].includes(name)) this.author = name;
    // The engine takes what is frozen to be sound, and `status` is the first to see each new state.
    if (name === 'status') freezeJson('state', given[0]);
    given.forEach(freeze);
    this.strayed = null;
    let result: unknown;
    try {
      result = this.as(name, () => hook(...given));
    } catch (error) {
      if (!(error instanceof TypeError && frozenWrite.test(error.message)))
        throw new Finding(`${name} throws`, `${name} throws ${String(error)}`, error);
      throw new Finding('mutation', `${name} mutates what it was given. Change a copy (${error.message})`, error);
    }
    if (this.strayed) throw this.strayed;
    return result;
  }
}
