import type { Database } from '../../db/database.ts';
import type { Bus } from '../bus/bus.ts';
import type { Clock } from '../clock/clock.ts';
import { type Edition, isShipped, makeEditions } from './edition.ts';
import type { Language } from './i18n.ts';

const topic = 'i18n';
export const maxAddedLanguages = 100;

export interface StoreDependencies {
  readonly database: Database;
  readonly bus: Bus;
  readonly clock: Clock;
}

/** Every language, held in memory and kept level with Postgres. */
export class EditionStore {
  editions = makeEditions([], []);
  readonly #dependencies: StoreDependencies;
  readonly #onChange: () => void;
  #revision = -1;

  constructor(dependencies: StoreDependencies, onChange: () => void) {
    this.#dependencies = dependencies;
    this.#onChange = onChange;
    const onNews = (): void => void this.#catchUp();
    dependencies.bus.subscribe(topic, { onHint: onNews, onGap: onNews });
  }

  /** As Postgres has them now. */
  async read(): Promise<readonly Edition[]> {
    const { views } = this.#dependencies.database;
    // The revision is read first, so a change that lands meanwhile is read again next time.
    const { revision } = await views.selectFrom('i18n.revisions').select('revision').executeTakeFirstOrThrow();
    const before = this.#revision;
    if (revision === before) return this.editions;
    const added = await views.selectFrom('i18n.languages').selectAll().orderBy('code').execute();
    const edits = await views.selectFrom('i18n.edits').selectAll().execute();
    const isOvertaken = this.#revision !== before && this.#revision >= revision;
    if (!isOvertaken) {
      this.#revision = revision;
      this.editions = makeEditions(added, edits);
      this.#onChange();
    }
    return this.editions;
  }

  async find(code: string): Promise<Edition | undefined> {
    return (await this.read()).find(({ language }) => language.code.toLowerCase() === code.toLowerCase());
  }

  async add(language: Language): Promise<'added' | 'exists' | 'too_many'> {
    if (isShipped(language.code)) return 'exists';
    return this.#announce(
      this.#dependencies.database.call('i18n.addLanguage', { ...language, limit: maxAddedLanguages }),
    );
  }

  /** False if the language has gone already. */
  async remove({ language: { code } }: Edition): Promise<boolean> {
    return (await this.#announce(this.#dependencies.database.call('i18n.removeLanguage', { code }))) === 'removed';
  }

  /** Stores sound texts by key, all or none. Null drops an edit. False if the language has gone. */
  async edit(edition: Edition, changes: ReadonlyMap<string, string | null>, actor: string): Promise<boolean> {
    if (changes.size === 0) return true;
    const { database, clock } = this.#dependencies;
    const texts: Record<string, string | null> = {};
    for (const { key, shipped } of edition.messages) {
      const text = changes.get(key);
      if (text !== undefined) texts[key] = text === shipped ? null : text;
    }
    const args = { language: edition.language.code, isShipped: edition.isShipped, texts, actor, now: clock.now() };
    return (await this.#announce(database.call('i18n.editMessages', args))) === 'stored';
  }

  async #announce<Outcome>(change: Promise<Outcome>): Promise<Outcome> {
    const outcome = await change;
    this.#dependencies.bus.publish(topic, 'changed');
    await this.#catchUp();
    return outcome;
  }

  /** If this fails, the ticker's task tries again, and its failures are reported. */
  async #catchUp(): Promise<void> {
    await this.read().catch(() => {});
  }
}
