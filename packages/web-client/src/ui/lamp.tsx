import type { VNode } from 'preact';
import './lamp.css';

/** The lamp over the table, which is the site's emblem. */
export function Lamp({ lit = true }: { lit?: boolean }): VNode {
  return (
    <svg class="lamp" viewBox="0 0 120 92" data-lit={lit} aria-hidden="true">
      <path class="lamp-cord" d="M60 -60v84" />
      <path class="lamp-rays" d="M60 82v7M43 77l-5 6M77 77l5 6" />
      <circle class="lamp-bulb" cx="60" cy="63" r="11" />
      <rect class="lamp-brass" x="53" y="18" width="14" height="12" rx="3" />
      <path class="lamp-shade" d="M16 61c2-21 20-34 44-34s42 13 44 34z" />
      <path class="lamp-shine" d="M29 52c3-8 10-14 19-16" />
      <rect class="lamp-brass" x="12" y="59" width="96" height="6" rx="3" />
    </svg>
  );
}
