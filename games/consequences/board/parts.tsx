// What several phases have in common.
import type { Host } from 'parlour/board';
import { usePage } from 'parlour/board/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ConsequencesMove, ConsequencesView, Content, ShownPage } from '../schemas.ts';
import { HeartIcon } from './art.tsx';
import { Picture } from './picture.tsx';

export type Table = Host<ConsequencesView, ConsequencesMove>;

interface HeadingProps {
  readonly host: Table;
  readonly above?: string;
  readonly children: ComponentChildren;
}

/** It takes the focus that the last phase has left behind. */
export function Heading({ host, above, children }: HeadingProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body;
    if (isLost && !host.replay && host.form === 'phone') heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 ref={heading} class="consequences-heading" tabIndex={-1}>
      {above && <small>{above} </small>}
      <span dir="auto">{children}</span>
    </h2>
  );
}

/** A piece of paper, with a drawing or with words. */
export function Sheet({ content, children }: { content: Content; children?: ComponentChildren }): VNode {
  const { t } = usePage();
  const isLong = 'text' in content && content.text.length > 50;
  return (
    <figure class="consequences-sheet" data-drawn={'drawing' in content} data-long={isLong}>
      {'drawing' in content && <Picture drawing={content.drawing} />}
      {'text' in content && <p dir="auto">{content.text}</p>}
      {'takenDown' in content && <em>{t('page.takenDown')}</em>}
      {children}
    </figure>
  );
}

export function creditOf({ task, seat, content }: ShownPage, { names, t }: Table): string {
  return t('page.credit', { task: task === 'draw' && 'text' in content ? 'imagine' : task, name: names[seat] ?? '' });
}

/** A page with its author and its hearts. */
export function SignedSheet({ host, page }: { host: Table; page: ShownPage }): VNode {
  const count = page.hearts.length;
  return (
    <Sheet content={page.content}>
      {count > 0 && (
        <span key={count} class="consequences-hearts" role="img" aria-label={host.t('page.hearts', { count })}>
          <HeartIcon />
          {count}
        </span>
      )}
      <figcaption>{creditOf(page, host)}</figcaption>
    </Sheet>
  );
}

/** As large as the room allows, if it is a drawing. */
export function Frame({ content, children }: { content: Content; children: ComponentChildren }): VNode {
  return <div class={'drawing' in content ? 'consequences-frame' : 'consequences-slot'}>{children}</div>;
}
