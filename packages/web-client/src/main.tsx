import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { english } from '@parlour/messages';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { createRouter } from './app/router.ts';
import { createTranslator } from './i18n/translator.ts';
import { createSession } from './session/session.ts';
import { Store } from './ui/store.ts';

const siteUrl = new URL('.', document.baseURI);
const session = createSession(siteUrl.href);
const translator = new Store(createTranslator('en', english));

document.addEventListener('visibilitychange', session.wake);
window.addEventListener('online', session.wake);
void session.identify();

render(<App services={{ router: createRouter(siteUrl), session, translator }} />, document.body);
