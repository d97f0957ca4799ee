import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { createRouter } from './app/router.ts';
import { createLanguages } from './i18n/languages.ts';
import { createSession } from './session/session.ts';

const siteUrl = new URL('.', document.baseURI);
const session = createSession(siteUrl.href);
const languages = createLanguages(session);

document.addEventListener('visibilitychange', session.wake);
window.addEventListener('online', session.wake);
// A visitor who is not yet a player has no socket on which to hear of new messages.
document.addEventListener('visibilitychange', () => document.hidden || languages.refresh());

void languages.start(session.identify()).then(() => {
  render(<App services={{ router: createRouter(siteUrl), session, languages }} />, document.body);
});
