import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Says why something failed. It scrolls into view, since the control that was pressed may be far from it. */
export function ErrorText({ text, id }: { text: string; id?: string | undefined }): VNode {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    line.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);

  return (
    <p ref={line} class="error-line" role="alert" id={id}>
      {text}
    </p>
  );
}
