import type { Task } from '../ticker/task.ts';
import { type Served, serve } from './edition.ts';
import { createI18n, type I18n } from './i18n.ts';
import { EditionStore, type StoreDependencies } from './store.ts';

const choiceTopic = 'i18n.choice';

/** Speaks the shipped languages and the added ones, with the administrators' edits, from memory. */
export interface LiveI18n extends I18n {
  readonly store: EditionStore;
  serve(code: string, sparse: boolean): Served;
  /** Stores a player's language. False if it is not on offer. */
  choose(playerId: string, code: string | null): Promise<boolean>;
  /** Languages or messages have changed, on any node. */
  onChange(listener: () => void): void;
  /** A player has chosen a language, on any node. */
  onChoice(listener: (playerId: string) => void): void;
  readonly tasks: readonly Task[];
}

export async function loadI18n(dependencies: StoreDependencies): Promise<LiveI18n> {
  const { database, bus } = dependencies;
  const changeListeners: (() => void)[] = [];
  const choiceListeners: ((playerId: string) => void)[] = [];
  let current = createI18n();

  const store = new EditionStore(dependencies, () => {
    current = createI18n(
      store.editions.map((edition) => ({ ...edition.language, messages: serve(edition, false).messages })),
    );
    for (const listener of changeListeners) listener();
  });

  function tellOfChoice(playerId: string): void {
    for (const listener of choiceListeners) listener(playerId);
  }

  // A lost hint only leaves a socket's errors in the earlier language until it reconnects.
  bus.subscribe(choiceTopic, { onHint: tellOfChoice, onGap: () => {} });
  await store.read();

  return {
    store,
    languages: () => current.languages(),
    negotiate: (acceptLanguage) => current.negotiate(acceptLanguage),
    translate: (language, key, values) => current.translate(language, key, values),
    serve: (code, sparse) =>
      serve(store.editions.find(({ language }) => language.code === code) ?? store.editions[0], sparse),

    async choose(playerId: string, code: string | null): Promise<boolean> {
      const language = code === null ? null : (await store.find(code))?.language.code;
      if (language === undefined) return false;
      await database.call('i18n.chooseLanguage', { playerId, language });
      bus.publish(choiceTopic, playerId);
      tellOfChoice(playerId);
      return true;
    },

    onChange: (listener) => void changeListeners.push(listener),
    onChoice: (listener) => void choiceListeners.push(listener),

    tasks: [
      {
        name: 'i18n.reload',
        description: 'Reads the translations again, in case the news of a change was lost.',
        schedule: { everyTicks: 15 },
        scope: 'node',
        run: async (): Promise<void> => void (await store.read()),
      },
    ],
  };
}
