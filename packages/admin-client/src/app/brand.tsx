import type { VNode } from 'preact';

export function Brand(): VNode {
  return (
    <p class="brand">
      <img src="favicon.svg" alt="" width="26" height="26" />
      Parlour <span class="muted">admin</span>
    </p>
  );
}
