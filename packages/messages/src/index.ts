import errors from './en/errors.json' with { type: 'json' };
import gestures from './en/gestures.json' with { type: 'json' };
import history from './en/history.json' with { type: 'json' };
import languages from './en/languages.json' with { type: 'json' };
import logs from './en/logs.json' with { type: 'json' };
import mail from './en/mail.json' with { type: 'json' };
import memory from './en/memory.json' with { type: 'json' };
import operations from './en/operations.json' with { type: 'json' };
import site from './en/site.json' with { type: 'json' };
import table from './en/table.json' with { type: 'json' };
import ticTacToe from './en/tic-tac-toe.json' with { type: 'json' };

/** The default catalogue: ICU messages by key. Every other language falls back to it. */
export const english = {
  ...errors,
  ...site,
  ...table,
  ...history,
  ...ticTacToe,
  ...gestures,
  ...memory,
  ...languages,
  ...operations,
  ...mail,
  ...logs,
};

export type MessageKey = keyof typeof english;

/** One language's messages. A translation may lack some. */
export type Catalogue = Readonly<Partial<Record<MessageKey, string>>>;

/** For keys that are put together at run time, such as `illegal.<reason>`. */
export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(english, key);
}
