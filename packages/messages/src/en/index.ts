import access from './access.json' with { type: 'json' };
import accounts from './accounts.json' with { type: 'json' };
import board from './board.json' with { type: 'json' };
import bots from './bots.json' with { type: 'json' };
import chat from './chat.json' with { type: 'json' };
import contest from './contest.json' with { type: 'json' };
import errors from './errors.json' with { type: 'json' };
import history from './history.json' with { type: 'json' };
import languages from './languages.json' with { type: 'json' };
import lobby from './lobby.json' with { type: 'json' };
import logs from './logs.json' with { type: 'json' };
import mail from './mail.json' with { type: 'json' };
import oidc from './oidc.json' with { type: 'json' };
import operations from './operations.json' with { type: 'json' };
import room from './room.json' with { type: 'json' };
import screen from './screen.json' with { type: 'json' };
import site from './site.json' with { type: 'json' };
import states from './states.json' with { type: 'json' };
import table from './table.json' with { type: 'json' };

/** The default catalogue: ICU messages by key. Every other language falls back to it. */
export const english = {
  ...access,
  ...accounts,
  ...board,
  ...bots,
  ...chat,
  ...contest,
  ...errors,
  ...history,
  ...languages,
  ...lobby,
  ...logs,
  ...mail,
  ...oidc,
  ...operations,
  ...room,
  ...screen,
  ...site,
  ...states,
  ...table,
};
