import type { VNode } from 'preact';
import './prose.css';

interface ProseProps {
  /** From the server's Markdown, and from nowhere else. */
  readonly html: string;
  readonly language: { readonly code: string; readonly direction: 'ltr' | 'rtl' };
}

export function Prose({ html, language }: ProseProps): VNode {
  return <div class="prose" lang={language.code} dir={language.direction} dangerouslySetInnerHTML={{ __html: html }} />;
}
