import { paint } from '@parlour/client-kit/look.ts';
import type { Look } from '@parlour/protocol';
import type { VNode } from 'preact';

interface PreviewProps {
  readonly name: string;
  /** The image's address, as this page can load it. */
  readonly logo: string;
  readonly shades: Look['shades'];
}

/** A corner of the players' site, in each theme. */
export function LookPreview({ name, logo, shades }: PreviewProps): VNode {
  return (
    <div class="look-previews" ref={(element) => void (element && paint(element, shades))}>
      {['light', 'dark'].map((theme) => (
        <figure key={theme} class="look-preview themed" data-theme={theme} aria-label={`The ${theme} theme`}>
          <p class="look-masthead">
            <img src={logo} alt="" />
            <bdi>{name}</bdi>
          </p>
          <p class="row">
            <span class="button primary">Play a friend</span>
            <u>Rules and options</u>
          </p>
        </figure>
      ))}
    </div>
  );
}
