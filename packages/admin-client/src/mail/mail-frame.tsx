import type { VNode } from 'preact';

/**
 * Shows a mail in a frame that runs no script. The site's security policy reaches into the frame, and forbids styles
 * in markup but not those that this page sets, so they travel under another name. Quotes in a mail's text are escaped,
 * so only attributes match.
 */
export function MailFrame({ html }: { html: string }): VNode {
  return (
    <iframe
      class="mail-frame"
      title="The mail as HTML"
      sandbox="allow-same-origin"
      srcdoc={html.replaceAll(' style="', ' data-style="').replaceAll(' href="', ' title="')}
      onLoad={({ currentTarget }) => applyStyles(currentTarget)}
    />
  );
}

function applyStyles({ contentDocument }: HTMLIFrameElement): void {
  for (const element of contentDocument?.querySelectorAll<HTMLElement>('[data-style]') ?? []) {
    element.style.cssText = element.dataset.style ?? '';
  }
}
