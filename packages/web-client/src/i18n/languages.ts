import { Store } from '@parlour/client-kit/store.ts';
import { english, withSiteName } from '@parlour/messages';
import type { Look } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { KnownVisitor, Session } from '../session/session.ts';
import type { Loaded } from '../session/site.ts';
import { recall, remember, type Served } from './remembered.ts';
import { createTranslator, type Translator } from './translator.ts';

/** How long a first visit waits for its messages before it starts in English. */
const patienceMs = 3000;
/** Every open page hears of an edit at once. This spreads their requests. */
const spreadMs = 1500;

const ignore = (): void => {};

export interface Languages {
  readonly translator: Store<Translator>;
  readonly offer: Store<{ readonly current: string; readonly all: readonly Served['language'][] }>;
  /** Settles once the page can be drawn in its own language. `identified` settles when the site has loaded. */
  start(identified: Promise<void>): Promise<void>;
  choose(code: string): Promise<void>;
  /** Fetches the messages again. If that fails, those in hand stay. */
  refresh(): Promise<void>;
}

/** Keeps the page in the language that the player chose, or else the one picked in this browser, or else its own. */
export function createLanguages(session: Session, look: Store<Look>): Languages {
  const { site, visitor } = session;
  const { name } = look.value;
  // Until the server's messages come, the page is in English, under the name that it was served with.
  const named = (['site.name', 'site.title'] as const).map((key) => [key, withSiteName(key, english[key], name)]);
  const translator = new Store(createTranslator('en', Object.fromEntries(named)));
  const offer: Languages['offer'] = new Store<Languages['offer']['value']>({ current: 'en', all: [] });
  const remembered = recall();
  let shown = name === null || name === remembered.siteName ? remembered.served : undefined;
  site.visitorLanguage = remembered.choice;

  function show(served: Served): void {
    const { code, direction } = served.language;
    shown = served;
    Object.assign(document.documentElement, { lang: code, dir: direction });
    translator.set(createTranslator(code, served.messages, { fallbacks: served.fallbacks, direction }));
  }

  function pick(choice: string | null): void {
    site.visitorLanguage = choice;
    remember({ choice, served: shown, siteName: look.value.name });
  }

  /** Once it is a player's choice, the browser forgets it, so that it cannot pass to the next person there. */
  async function chooseAsPlayer(language: string): Promise<void> {
    await request(session.player, 'language.choose', { language });
    pick(null);
  }

  function take({ translation, languages, account }: Loaded): void {
    if (JSON.stringify(translation) !== JSON.stringify(shown)) show(translation);
    pick(account?.language ? null : site.visitorLanguage);
    offer.set({ current: translation.language.code, all: languages });
  }

  const refresh = (): Promise<void> => site.load().then(ignore, ignore);
  const refreshSoon = (): void => void setTimeout(refresh, Math.random() * spreadMs);

  function follow({ client, isNew }: KnownVisitor): void {
    let hasOpened = false;
    client.on('messages', refreshSoon);
    client.on('status', (status) => {
      // News may have been missed while the socket was down.
      if (status === 'open' && hasOpened) refreshSoon();
      hasOpened ||= status === 'open';
    });
    // Only a new guest is sure to be the one who picked it. Logging in changes no account.
    if (isNew && site.visitorLanguage) chooseAsPlayer(site.visitorLanguage).catch(ignore);
  }

  site.loaded.subscribe(() => site.loaded.value && take(site.loaded.value));
  visitor.subscribe(() => visitor.value.state === 'known' && follow(visitor.value));

  return {
    translator,
    offer,
    refresh,

    async start(identified: Promise<void>): Promise<void> {
      if (shown) return show(shown);
      await Promise.race([identified, new Promise((resolve) => setTimeout(resolve, patienceMs))]);
    },

    async choose(code: string): Promise<void> {
      if (visitor.value.state === 'known') await chooseAsPlayer(code);
      else pick(code);
      await site.load();
    },
  };
}
