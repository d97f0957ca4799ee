import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../kit/services.ts';

export function Brand(): VNode {
  const { name, logo } = useStore(useServices().look);
  return (
    <p class="brand">
      <img src={logo ? `../${logo}` : 'favicon.svg'} alt="" height="26" />
      <span>
        <bdi>{name ?? 'Parlour'}</bdi> <span class="muted">admin</span>
      </span>
    </p>
  );
}
