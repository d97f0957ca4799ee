import type { VNode } from 'preact';
import type { PageProps } from '../kit/page.tsx';
import { Languages } from './languages.tsx';
import { Messages } from './messages.tsx';
import './translations.css';

export function Page({ path }: PageProps): VNode {
  return path === '' ? <Languages /> : <Messages key={path} code={path} />;
}
