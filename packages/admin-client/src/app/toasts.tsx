import { Store, useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { type Services, useServices } from '../kit/services.ts';

const shownMs = 5000;

export function createToasts(): Pick<Services, 'toast' | 'notify'> {
  const toast = new Store('');
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    toast,
    notify(text: string): void {
      toast.set(text);
      clearTimeout(timer);
      timer = setTimeout(() => toast.set(''), shownMs);
    },
  };
}

export function Toast(): VNode {
  const text = useStore(useServices().toast);
  return <div role="status">{text && <p class="toast">{text}</p>}</div>;
}
