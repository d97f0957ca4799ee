import '@parlour/client-kit/tokens.css';
import '@parlour/client-kit/base.css';
import '@parlour/client-kit/controls.css';
import './styles/theme.css';
import './styles/layout.css';
import './styles/forms.css';
import './styles/tables.css';
import { guardAgainstDoubleTaps } from '@parlour/client-kit/double-tap.ts';
import { createLook } from '@parlour/client-kit/look.ts';
import { createRouter } from '@parlour/client-kit/router.ts';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { createToasts } from './app/toasts.tsx';
import { createDraftStore } from './kit/draft-store.ts';
import { createSession } from './session/session.ts';

const adminUrl = new URL('.', document.baseURI);
const session = createSession(new URL('..', adminUrl).href);
const look = createLook();
const drafts = createDraftStore(session);
const { toast, notify } = createToasts();

guardAgainstDoubleTaps();
document.addEventListener('visibilitychange', session.wake);
window.addEventListener('online', session.wake);
void session.identify();

render(
  <App services={{ router: createRouter(adminUrl), session, call: session.call, look, drafts, toast, notify }} />,
  document.body,
);
