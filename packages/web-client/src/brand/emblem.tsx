import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { Lamp } from '../ui/lamp.tsx';
import './brand.css';

/** The operator's logo, or else the lamp. It stands beside the site's name, so it needs no words. */
export function Emblem(): VNode {
  const { logo } = useStore(useServices().look);
  return logo ? <img class="logo" src={logo} alt="" /> : <Lamp />;
}
