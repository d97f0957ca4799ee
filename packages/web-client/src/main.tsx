import '@parlour/client-kit/tokens.css';
import '@parlour/client-kit/base.css';
import '@parlour/client-kit/controls.css';
import { guardAgainstDoubleTaps } from '@parlour/client-kit/double-tap.ts';
import { createLook } from '@parlour/client-kit/look.ts';
import { createRouter } from '@parlour/client-kit/router.ts';
import { render } from 'preact';
import { followTheme } from './accounts/theme.ts';
import { MyMatchList } from './alerts/my-matches.ts';
import { App } from './app/app.tsx';
import { screenPath } from './app/routes.tsx';
import { createLanguages } from './i18n/languages.ts';
import { Rooms } from './room/rooms.ts';
import { createSession } from './session/session.ts';
import { followSounds } from './sound/sounds.ts';

const siteUrl = new URL('.', document.baseURI);
const session = createSession(siteUrl.href);
const look = createLook();
const { loaded } = session.site;
// A node of an earlier release sends no look.
loaded.subscribe(() => loaded.value?.look && look.set(loaded.value.look));
const languages = createLanguages(session, look);
const router = createRouter(siteUrl);
const myMatches = new MyMatchList(session, router);
const rooms = new Rooms(session, router);
followTheme(session);
// The shared screen has sounds of its own, and is nobody's in particular.
const audio = followSounds(session, myMatches, () => screenPath.test(router.path.value));

guardAgainstDoubleTaps();
document.addEventListener('visibilitychange', session.wake);
window.addEventListener('online', session.wake);
// A visitor who is not yet a player has no socket on which to hear of new messages.
document.addEventListener('visibilitychange', () => document.hidden || languages.refresh());

void languages.start(session.identify()).then(() => {
  render(<App services={{ router, session, look, languages, myMatches, rooms, audio }} />, document.body);
});
