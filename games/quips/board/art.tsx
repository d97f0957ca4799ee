import type { VNode } from 'preact';

const ink = 'var(--on-brass)';
const red = 'var(--piece-red)';
const blue = 'var(--piece-blue)';
const brass = 'var(--brass)';
const ivory = 'var(--ivory)';

export type Mood = 'thinking' | 'laughing' | 'unmoved';

/** The master of ceremonies. */
export function Parrot({ mood }: { mood: Mood }): VNode {
  return (
    <svg class="quips-parrot" viewBox="0 0 120 150" data-mood={mood} aria-hidden="true">
      <path d="M34 104 16 147l17-8 5 9 18-40z" fill="#3f86b3" />
      <path d="M40 106 29 141l21-33z" fill={brass} />
      <rect x="14" y="119" width="92" height="7" rx="3.5" fill="var(--walnut-edge)" />
      <path d="M38 56c-14 22-14 62 18 62 26 0 32-34 22-62z" fill="#cf4c30" />
      <path d="M62 70c14 2 20 26 4 44-8-10-10-30-4-44z" fill="#ee8a52" />
      <path d="M52 116v9m6-9v9m8-10v10m6-12v12" stroke={brass} stroke-width="4" stroke-linecap="round" />
      <g class="quips-parrot-wing">
        <path d="M42 68C24 72 18 98 22 116c22-4 38-34 20-48z" fill="#3f86b3" />
        <path d="M42 68c-10 2-16 12-19 23 8 5 20 4 26-3 2-8 0-15-7-20z" fill={brass} />
      </g>
      <g class="quips-parrot-head">
        <path d="M52 24C44 12 34 12 28 16c6 1 9 4 11 8-7-2-13 1-15 6 6-2 11 0 15 4z" fill={brass} />
        <circle cx="60" cy="43" r="26" fill="#cf4c30" />
        <ellipse cx="68" cy="40" rx="14" ry="13" fill={ivory} />
        <path d={mood === 'laughing' ? 'M76 50c-2 14 8 20 18 16L84 48z' : 'M77 48c0 12 10 14 17 6z'} fill={ink} />
        <path d="M80 30c18-4 28 12 21 30-4-8-12-11-24-10 3-6 4-13 3-20z" fill="var(--lamplight)" />
        {mood === 'thinking' && <circle cx="70" cy="37" r="4.5" fill={ink} />}
        {mood === 'unmoved' && <path d="M63 39a4.5 4.5 0 0 0 9 0h3v-2H60v2z" fill={ink} />}
        {mood === 'laughing' && (
          <path d="M62 42q6-10 12 0" fill="none" stroke={ink} stroke-width="3.5" stroke-linecap="round" />
        )}
      </g>
      <path d="m66 73-12-7v15zl12-7v15z" fill={ink} />
      <circle cx="66" cy="73" r="3.5" fill={ivory} />
    </svg>
  );
}

export function Quill(): VNode {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d="M43 3C24 4 13 16 13 32c8 0 14-3 18-7l-5-1 9-3c2-2 3-4 4-7h-5l7-4z" fill={blue} />
      <path d="M8 41c4-11 12-21 24-29" fill="none" stroke={brass} stroke-width="2.5" stroke-linecap="round" />
      <path d="M11 44q4-6 8-1t8-1 8 0 8-1" fill="none" stroke={red} stroke-width="2.5" stroke-linecap="round" />
    </svg>
  );
}

export function BallotBox(): VNode {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <rect x="7" y="25" width="34" height="20" rx="3" fill={red} />
      <path d="m17 3 19 4-4 20H12z" fill={brass} />
      <path d="m19 14 4 4 7-7" fill="none" stroke={ink} stroke-width="2.5" stroke-linecap="round" />
      <rect x="4" y="23" width="40" height="6" rx="2" fill="var(--walnut)" />
      <path d="M18 35q6 7 12 0" fill="none" stroke={ivory} stroke-width="2.5" stroke-linecap="round" />
    </svg>
  );
}

export function Rosette(): VNode {
  return (
    <svg class="quips-rosette" viewBox="0 0 48 48" aria-hidden="true">
      <path d="M17 26 10 44l7-2 4 5 3-14 3 14 4-5 7 2-7-18z" fill="#3f86b3" />
      <circle cx="24" cy="18" r="14" fill={red} />
      <circle
        cx="24"
        cy="18"
        r="14"
        fill="none"
        stroke={red}
        stroke-width="6"
        stroke-linecap="round"
        pathLength={14}
        stroke-dasharray="0 1"
      />
      <circle cx="24" cy="18" r="10.5" fill={brass} />
      <path d="m24 10.5 2.2 5 5.3.4-4 3.5 1.2 5.2-4.7-2.8-4.7 2.8 1.2-5.2-4-3.5 5.3-.4z" fill={ink} />
    </svg>
  );
}

const plumage = ['#cf4c30', brass, '#3f86b3', ivory];

/** The parrot's confetti. It falls once. */
export function Feathers(): VNode {
  return (
    <div class="quips-feathers" aria-hidden="true">
      {Array.from({ length: 16 }, (_, place) => (
        <svg
          key={place}
          viewBox="0 0 12 30"
          style={{ '--place': place, '--delay': (place * 7) % 11 }}
          aria-hidden="true"
        >
          <path d="M6 0c7 7 7 17 1 23v7H5v-7C-1 17-1 7 6 0z" fill={plumage[place % plumage.length]} />
        </svg>
      ))}
    </div>
  );
}

function Drape(): VNode {
  return (
    <svg viewBox="0 0 40 300" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0h40c0 90-10 160-27 195 9 30 13 65 13 105H0z" fill="#9c3020" />
      <path
        d="M8 0h7c0 90-3 150-10 195 5 30 6 65 6 105H6c0-40 0-75-3-105C7 150 8 90 8 0zM25 0h8c0 90-9 155-23 195 8 30 11 65 11 105h-5c0-40-2-75-8-105C19 150 25 90 25 0z"
        fill="#c24a2f"
      />
      <path d="M0 193q8 2 15-4l1 9q-8 6-16 4z" fill={brass} />
    </svg>
  );
}

/** They frame the shared screen, and sweep open as they appear. */
export function Curtains(): VNode {
  return (
    <div class="quips-curtains">
      <Drape />
      <Drape />
    </div>
  );
}
