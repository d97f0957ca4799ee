import { EventEmitter } from 'node:events';
import type { MessageKey } from '@parlour/messages';
import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import type { Brand } from '../brand/brand.ts';
import type { Clock } from '../clock/clock.ts';
import type { Reloadable, Reloader } from '../reloader.ts';
import { unlessChanged } from '../versions.ts';
import {
  type GameTexts,
  isShipped,
  type MessageEdit,
  makeTranslations,
  type Served,
  serve,
  type Translation,
} from './translation.ts';
import { type Language, Translator, type Values } from './translator.ts';

export const maxAddedLanguages = 100;

export type EditOutcome = 'stored' | 'not_found' | 'changed_meanwhile';

/**
 * The shipped languages and the added ones, with the administrators' edits, held in memory. `change` fires when any
 * node has changed a language, a message or the brand, whose name is in the messages, and `choice` when a player has chosen a language.
 */
export class I18n extends EventEmitter<{ change: []; choice: [playerId: string] }> {
  private translations: [Translation, ...Translation[]];
  private translator = new Translator();
  private revision = -1;
  private readonly source: Reloadable;
  private readonly choices: Reloadable;

  /** Holds only what was shipped until the first `load`. */
  constructor(
    private readonly gameTexts: GameTexts,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly brand: Brand,
    reloader: Reloader,
  ) {
    super();
    brand.on('change', () => this.compile());
    this.translations = makeTranslations([], [], [], gameTexts);
    this.source = reloader.register({
      topic: 'i18n',
      task: {
        name: 'i18n.reload',
        description: 'Reads the translations again, in case the news of a change was lost.',
        schedule: { everyTicks: 15 },
      },
      reload: () => this.read(),
    });
    this.choices = reloader.register({
      topic: 'i18n.choice',
      // A lost hint only leaves a socket's errors in the earlier language until it reconnects.
      reload: async () => {},
      reloadOne: (playerId) => this.emit('choice', playerId),
    });
  }

  languages(): Language[] {
    return this.translator.languages();
  }

  negotiate(acceptLanguage: string | null | undefined): string {
    return this.translator.negotiate(acceptLanguage);
  }

  translate(language: string | null, key: MessageKey, values?: Values): string {
    return this.translator.translate(language, key, values);
  }

  /** For a key that a game has brought. */
  translateGame(language: string | null, key: string, values?: Values): string {
    return this.translator.translate(language, key as MessageKey, values);
  }

  serve(code: string, sparse: boolean): Served {
    const translation = this.translations.find(({ language }) => language.code === code) ?? this.translations[0];
    return serve(translation, sparse, this.brand.look.name);
  }

  /** Every language, as Postgres has it now. */
  async load(): Promise<readonly Translation[]> {
    await this.source.reload();
    return this.translations;
  }

  async find(code: string): Promise<Translation | undefined> {
    return (await this.load()).find(({ language }) => language.code.toLowerCase() === code.toLowerCase());
  }

  /** Stores a player's language. False if it is not on offer. */
  async choose(playerId: string, code: string | null): Promise<boolean> {
    const language = code === null ? null : (await this.find(code))?.language.code;
    if (language === undefined) return false;
    await this.database.call('i18n.chooseLanguage', { playerId, language });
    await this.choices.invalidate(playerId);
    return true;
  }

  async add(language: Language): Promise<'added' | 'exists' | 'too_many'> {
    if (isShipped(language.code)) return 'exists';
    const outcome = await this.database.call('i18n.addLanguage', { ...language, limit: maxAddedLanguages });
    await this.source.invalidate();
    return outcome;
  }

  /** False if the language has gone already. */
  async remove({ language: { code } }: Translation): Promise<boolean> {
    const outcome = await this.database.call('i18n.removeLanguage', { code });
    await this.source.invalidate();
    return outcome === 'removed';
  }

  /** Stores checked texts, all or none. An import can be undone afterwards. */
  async edit(
    { language, isShipped, messages }: Translation,
    edits: readonly MessageEdit[],
    { actor, isImport = false }: { actor: string; isImport?: boolean },
  ): Promise<EditOutcome> {
    if (edits.length === 0) return 'stored';
    const shipped = new Map(messages.map(({ key, shipped }) => [key, shipped]));
    const texts = Object.fromEntries(edits.map(({ key, text }) => [key, text === shipped.get(key) ? null : text]));
    const versions = Object.fromEntries(edits.map(({ key, version }) => [key, version]));
    const args = { language: language.code, isShipped, texts, versions, isImport, actor, now: this.clock.now() };
    const outcome = await unlessChanged(this.database.call('i18n.editMessages', args));
    await this.source.invalidate();
    return outcome;
  }

  /** Those that can be undone, the newest first. */
  imports({ language }: Translation): Promise<Omit<Views['i18n.imports'], 'language'>[]> {
    const imports = this.database.views.selectFrom('i18n.imports').select(['id', 'changed', 'changedBy', 'changedAt']);
    return imports.where('language', '=', language.code).orderBy('id', 'desc').execute();
  }

  /** Null if there is no such import. */
  async undoImport(id: number, actor: string): Promise<{ restored: number; kept: number } | null> {
    const counts = await this.database.call('i18n.undoImport', { id, actor, now: this.clock.now() });
    await this.source.invalidate();
    return counts;
  }

  private async read(): Promise<void> {
    const { views } = this.database;
    // The revision is read first, so a change that lands meanwhile is read again next time.
    const { revision } = await views.selectFrom('i18n.revisions').select('revision').executeTakeFirstOrThrow();
    if (revision === this.revision) return;
    const added = await views.selectFrom('i18n.languages').selectAll().orderBy('code').execute();
    // Before the edits, so that no version is newer than the text that it comes with.
    const versions = await views.selectFrom('i18n.versions').selectAll().execute();
    const edits = await views.selectFrom('i18n.edits').selectAll().execute();
    this.revision = revision;
    this.translations = makeTranslations(added, edits, versions, this.gameTexts);
    this.compile();
  }

  private compile(): void {
    this.translator = new Translator(
      this.translations.map((each) => ({
        ...each.language,
        messages: serve(each, false, this.brand.look.name).messages,
      })),
    );
    this.emit('change');
  }
}
