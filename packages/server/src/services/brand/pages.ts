import { EventEmitter } from 'node:events';
import { type PageName, pageNames, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readPages, readPagesRevision } from '../../data/pages.ts';
import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import type { I18n } from '../../system/i18n/i18n.ts';
import { areKin, findNearest, type Language } from '../../system/i18n/translator.ts';
import type { Reloadable, Reloader } from '../../system/reloader.ts';
import { unlessChanged } from '../../system/versions.ts';
import { renderMarkdown } from './markdown.ts';

type Page = Views['brand.pages'];

/** The privacy, terms and contact pages, kept current on every node. `change` fires when any node has changed one. */
export class Pages extends EventEmitter<{ change: [] }> {
  private all: readonly Page[] = [];
  private revision = 0;
  private readonly rendered = new WeakMap<Page, Promise<string>>();
  private readonly source: Reloadable;

  constructor(
    private readonly database: Database,
    private readonly i18n: I18n,
    reloader: Reloader,
  ) {
    super();
    this.source = reloader.register({
      topic: 'pages',
      task: {
        name: 'pages.reread',
        description: 'Reads the privacy, terms and contact pages again in case a hint was lost.',
        schedule: { everyTicks: 60 },
      },
      reload: () => this.read(),
    });
  }

  start(): Promise<void> {
    return this.source.reload();
  }

  /** Those that are written in some language. */
  names(): PageName[] {
    return pageNames.filter((name) => this.translationsOf(name).length > 0);
  }

  /** In the reader's language, or else the nearest form of it, or else the first language that has it. */
  async get(name: PageName, acceptLanguage: string): Answered<'pages.get'> {
    const wanted = this.i18n.negotiate(acceptLanguage);
    const written = this.translationsOf(name);
    const kin = written.map(({ language }) => language.code).filter((code) => areKin(code, wanted));
    const nearest = findNearest([wanted], kin);
    const found = written.find(({ language }) => language.code === nearest) ?? written[0];
    if (!found) return { page: null };
    const html = this.rendered.get(found.page) ?? renderMarkdown(found.page.markdown);
    this.rendered.set(found.page, html);
    return { page: { language: found.language, html: await html } };
  }

  async list(): Answered<'pages.list'> {
    await Promise.all([this.source.reload(), this.i18n.load()]);
    return { languages: this.i18n.languages(), pages: [...this.all] };
  }

  async set(asked: Asked<'pages.set'>): Answered<'pages.set'> {
    const language = (await this.i18n.find(asked.language))?.language.code;
    if (language === undefined) return new Refusal('language_not_found');
    const page = { ...asked, language, markdown: asked.markdown.trimEnd() };
    const version = await unlessChanged(this.database.call('brand.setPage', page));
    if (version === 'changed_meanwhile') return new Refusal(version);
    await this.source.invalidate();
    return { version };
  }

  /** In the languages on offer, English first. */
  private translationsOf(name: PageName): { language: Language; page: Page }[] {
    const written = this.all.filter((page) => page.name === name && page.markdown !== '');
    return this.i18n
      .languages()
      .flatMap((language) =>
        written.filter((page) => page.language === language.code).map((page) => ({ language, page })),
      );
  }

  private async read(): Promise<void> {
    // The revision is read first, so a change that lands meanwhile is read again next time.
    const revision = await readPagesRevision(this.database);
    if (revision === this.revision) return;
    this.all = await readPages(this.database);
    this.revision = revision;
    this.emit('change');
  }
}
