import { Store } from '@parlour/client-kit/store.ts';
import { request } from '@parlour/protocol/client';
import type { KnownVisitor, Session } from '../session/session.ts';
import { recall, remember, type Served } from './remembered.ts';
import { createTranslator, type Translator } from './translator.ts';

/** How long a first visit waits for its messages before it starts in English. */
const patienceMs = 3000;
/** Every open page hears of an edit at once. This spreads their requests. */
const spreadMs = 1500;

export interface Languages {
  readonly translator: Store<Translator>;
  readonly offer: Store<{ readonly current: string; readonly all: readonly Served['language'][] }>;
  /** Settles once the page can be drawn in its own language. `identified` may bring the player's choice. */
  start(identified: Promise<void>): Promise<void>;
  choose(code: string): Promise<void>;
  /** Fetches the messages again. If that fails, those in hand stay. */
  refresh(): Promise<void>;
}

/** Keeps the page in the language that the player chose, or else in their browser's. */
export function createLanguages(session: Session): Languages {
  const translator = new Store(createTranslator('en', {}));
  const offer: Languages['offer'] = new Store<Languages['offer']['value']>({ current: 'en', all: [] });
  let { choice, served: shown } = recall();
  let latest: Promise<unknown> = Promise.resolve();

  function show(served: Served): void {
    const { code, direction } = served.language;
    shown = served;
    Object.assign(document.documentElement, { lang: code, dir: direction });
    translator.set(createTranslator(code, served.messages, { fallbacks: served.fallbacks, direction }));
  }

  async function load(): Promise<void> {
    const loading = Promise.all([
      request(session.external, 'languages.messages', { language: choice ?? undefined, sparse: true }),
      request(session.external, 'languages.list', {}),
    ]);
    latest = loading;
    const [served, { languages }] = await loading;
    if (latest !== loading) return;
    remember({ choice, served });
    if (JSON.stringify(served) !== JSON.stringify(shown)) show(served);
    offer.set({ current: served.language.code, all: languages });
  }

  const refresh = (): Promise<void> => load().catch(() => {});
  const refreshSoon = (): void => void setTimeout(refresh, Math.random() * spreadMs);

  function follow({ client, language }: KnownVisitor): void {
    let hasOpened = false;
    client.on('messages', refreshSoon);
    client.on('status', (status) => {
      // News may have been missed while the socket was down.
      if (status === 'open' && hasOpened) refreshSoon();
      hasOpened ||= status === 'open';
    });
    if (language === choice) return;
    // What they chose as a visitor becomes their choice as a player. If this fails, the next visit tries again.
    if (language === null) request(session.player, 'language.choose', { language: choice }).catch(() => {});
    else {
      choice = language;
      void refresh();
    }
  }

  session.visitor.subscribe(() => session.visitor.value.state === 'known' && follow(session.visitor.value));

  return {
    translator,
    offer,
    refresh,

    async start(identified: Promise<void>): Promise<void> {
      void refresh();
      if (shown) return show(shown);
      const loaded = identified.then(() => Promise.allSettled([latest]));
      await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, patienceMs))]);
    },

    async choose(code: string): Promise<void> {
      if (session.visitor.value.state === 'known') await request(session.player, 'language.choose', { language: code });
      choice = code;
      await load();
    },
  };
}
