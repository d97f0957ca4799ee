import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.tsx';
import './link-dialog.css';

interface LinkDialogProps {
  readonly title: string;
  readonly link: string;
  onClose(): void;
  /** What to do with it. */
  readonly children: ComponentChildren;
}

/** Shows a link that the server gives only once. One click selects all of it. */
export function LinkDialog({ title, link, onClose, children }: LinkDialogProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <p>
        <code class="given-link">{link}</code>
      </p>
    </Dialog>
  );
}
