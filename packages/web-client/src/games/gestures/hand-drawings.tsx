import type { VNode } from 'preact';

// Each is drawn in a square of 100, back to front, and rises from the same cuff.

function Cuff(): VNode {
  return (
    <>
      <rect class="ink-seat" x="32" y="82" width="39" height="13" rx="3.5" />
      <circle class="ink-glint" cx="63.5" cy="88.5" r="2" />
    </>
  );
}

export function Rock(): VNode {
  return (
    <>
      <path class="ink-skin" d="M37 84c-1-7-14-11-14-26V46h57v10c0 16-12 20-14 28z" />
      <path class="ink-skin" d="M66.5 34a6.8 6.8 0 0 1 13.6 0v16a6.8 6.8 0 0 1-13.6 0z" />
      <path class="ink-skin" d="M52.5 28a7 7 0 0 1 14 0v22a7 7 0 0 1-14 0z" />
      <path class="ink-skin" d="M38 25.5a7.25 7.25 0 0 1 14.5 0V49A7.25 7.25 0 0 1 38 49z" />
      <path class="ink-skin" d="M24 29a7 7 0 0 1 14 0v20H24z" />
      <path class="ink-skin" d="M31 75c-7-6-12-12-12-22 0-6 4-9 10-9h18a7 7 0 0 1 0 14h-9" />
      <path class="ink-crease" d="M43 62c3 2 5 5 6 10" />
      <Cuff />
    </>
  );
}

export function Paper(): VNode {
  return (
    <>
      <path
        class="ink-skin"
        d="M37 84c-1-6-7-9-11-15L14 53a6 6 0 0 1 9-7.7l8 9.7V20a5.75 5.75 0 0 1 11.5 0v-7.5a5.75 5.75 0 0 1 11.5 0V17a5.75 5.75 0 0 1 11.5 0v11a5.25 5.25 0 0 1 10.5 0v30c0 13-9 18-10 26z"
      />
      <path d="M42.5 20v23M54 17v25M65.5 28v17" />
      <path class="ink-crease" d="M36 57c6 2 10 7 11 14M50 53c5 2 11 2 16 0" />
      <Cuff />
    </>
  );
}

export function Scissors(): VNode {
  return (
    <>
      <path
        class="ink-skin"
        d="M37 84c-1-6-10-10-10-22l3-13-10-31a6.2 6.2 0 0 1 11.7-4L43 42l7-31a6.2 6.2 0 0 1 12.2 2.5L57 46l20 7v7c0 12-10 16-11 24z"
      />
      <path class="ink-skin" d="M66 48a5.75 5.75 0 0 1 11.5 .6L77 59a5.75 5.75 0 0 1-11.5-.6z" />
      <path class="ink-skin" d="M54 43.5a6.2 6.2 0 0 1 12.4 .6l-.9 15a6.2 6.2 0 0 1-12.4-.6z" />
      <path class="ink-skin" d="M32 76c-5-5-9-9-9-17 0-6 4-10 10-9l18 2.5a6.2 6.2 0 0 1-1.5 12.3L39 63.5" />
      <path class="ink-crease" d="M44 68c2 2 3 4 3 7" />
      <Cuff />
    </>
  );
}

export function Spock(): VNode {
  return (
    <>
      <path
        class="ink-skin"
        d="M37 84c-1-6-7-8-12-12L10 60a6 6 0 0 1 7.2-9.5L32 59 21 25a5.6 5.6 0 0 1 10.6-3.6l-2-6a5.7 5.7 0 0 1 10.7-3.8L51 42q1.5 3 3 0l10.5-27a5.6 5.6 0 0 1 10.5 3.8l-3.3 10a5.2 5.2 0 0 1 9.9 3.2L75 57c-3 13-8 19-9 27z"
      />
      <path d="M31.6 21.4L40 46M71.7 28.8L65 48" />
      <path class="ink-crease" d="M37 61c5 2 9 6 10 12M50 57c5 2 10 2 15 0" />
      <Cuff />
    </>
  );
}

export function Lizard(): VNode {
  return (
    <>
      <path class="ink-skin" d="M60 20c-4-7-11-9-18-7L21 22c-5 2-6 6-4 10z" />
      <path
        class="ink-skin"
        d="M38 84c1-6 0-11-4-14-6-4-13-7-20-11a5.7 5.7 0 0 1 4.5-10.4L34 53c8 2 16-1 16-8 0-6-6-9-12-8l-23 5a6 6 0 0 1-3.8-11.3L40 20c9-3 20-3 27 4 8 8 10 20 7 32-2 10-8 19-8 28z"
      />
      <path class="ink-tongue" d="M48 46c-10-4-17 1-26-.5l-5-1.5m5 1.5l-5 1.5" />
      <circle class="ink-solid" cx="54" cy="28.5" r="2.8" />
      <path class="ink-crease" d="M47 63c5 0 9-2 12-6M27 31l1 3M37 27l1 4" />
      <Cuff />
    </>
  );
}
