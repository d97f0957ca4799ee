import { english } from './en/index.ts';

export { checkMessage } from './check.ts';
export { shippedLanguages } from './shipped.ts';
export { withSiteName } from './site-name.ts';
export { english };

export type MessageKey = keyof typeof english;

/** One language's messages. A translation may lack some. */
export type Catalogue = Readonly<Partial<Record<MessageKey, string>>>;

/** For keys that are put together at run time, such as `illegal.<reason>`. */
export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(english, key);
}
