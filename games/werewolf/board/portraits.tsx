import type { VNode } from 'preact';
import type { Role } from '../schemas.ts';

const ink = '#2b1c10';
const coats = ['#b8422a', '#3d7fa8', '#d69a2d', '#4f8f5b', '#8a5aa0', '#d9777f', '#2f9190'];
const skins = ['#f6d2b0', '#c68b5e', '#eab98d', '#9a6440'];
/** There are five hats and seven coats, so no two seats look the same. */
const hats = [
  'M15 27q0-17 17-17t17 17q-17-6-34 0zM28 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M6 26q9-5 14-6l3-12h18l3 12q5 1 14 6z',
  'M13 40Q9 10 32 10t19 30q-4-16-19-18q-15 2-19 18z',
  'M14 26L36 2q10 0 17 10l-9-1 6 15q-18-5-36 0z',
  'M14 25q-3-13 18-14t20 9l7 5q-22-2-45 0z',
];

interface FaceProps {
  readonly seat: number;
  readonly asleep?: boolean;
}

function Head({ seat, asleep }: FaceProps): VNode {
  return (
    <>
      <circle cx="32" cy="33" r="16" fill={skins[seat % skins.length]} />
      <g fill="none" stroke={ink} stroke-linecap="round" stroke-width="1.8">
        {asleep ? <path d="M22 33q3 3 6 0M36 33q3 3 6 0" /> : <path d="M25 32v1.5M39 32v1.5" stroke-width="3.6" />}
        <path d={asleep ? 'M31 42h2' : 'M27 40q5 4 10 0'} />
      </g>
    </>
  );
}

function Coat({ fill }: { fill?: string }): VNode {
  return <path d="M9 64q1-18 23-18t23 18z" fill={fill} />;
}

function Villager(face: FaceProps): VNode {
  const colour = coats[face.seat % coats.length];
  return (
    <>
      <Coat fill={colour} />
      <path d="M23 48l9 10 9-10z" fill="#fdf6e6" />
      <Head {...face} />
      <path d={hats[face.seat % hats.length]} fill={colour} stroke="#00000038" stroke-linejoin="round" />
    </>
  );
}

function Wolf({ seat }: FaceProps): VNode {
  return (
    <>
      <Coat fill={coats[seat % coats.length]} />
      <path d="M12 2l13 11h14L52 2l1 23 6 9-7 1 2 6-13 5-9 11-9-11-13-5 2-6-7-1 6-9z" fill="#737a94" />
      <path d="M15 9l7 7-7 5zM49 9l-7 7 7 5z" fill="#b8422a" />
      <path d="M32 28l10 18-10 11-10-11z" fill="#e8e0d0" />
      <path d="M16 25l11 4-3 4-6-2zM48 25l-11 4 3 4 6-2z" fill="#ffdf94" />
      <path d="M27 39h10l-5 6zM21 27h2v5h-2zM41 27h2v5h-2z" fill={ink} />
      <path d="M25 47q7 3 14 0l-2 4-2-2h-6l-2 2z" fill={ink} />
    </>
  );
}

function Seer({ seat }: FaceProps): VNode {
  return (
    <>
      <path d="M7 64Q6 14 32 3q26 11 25 61z" fill="#7a54b0" />
      <Head seat={seat} />
      <path d="M14 33q2-19 18-19t18 19q-8-9-18-9t-18 9z" fill="#553585" />
      <path d="M32 9l2 5 5 1-4 4 1 5-4-3-4 3 1-5-4-4 5-1z" fill="#ffdf94" />
      <circle cx="32" cy="54" r="10" fill="#a8e4f0" />
      <path d="M26 53q1-5 6-5" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" />
    </>
  );
}

function Doctor({ seat }: FaceProps): VNode {
  return (
    <>
      <Coat fill="#cfe6dc" />
      <Head seat={seat} />
      <path d="M15 25l3-18h28l3 18q-17-4-34 0z" fill="#cfe6dc" stroke="#00000038" stroke-linejoin="round" />
      <path d="M32 10v10M27 15h10" stroke="#2c7a57" stroke-width="4" />
      <g fill="none" stroke={ink} stroke-width="1.4">
        <circle cx="25" cy="33" r="5" />
        <circle cx="39" cy="33" r="5" />
        <path d="M30 33h4M22 48q0 11 10 11t10-11" />
      </g>
      <circle cx="32" cy="59" r="3" fill="#d69a2d" />
    </>
  );
}

const portraits = { villager: Villager, wolf: Wolf, seer: Seer, doctor: Doctor };

/** Someone whose role is not known looks like a villager. */
export function Portrait({ as, ...face }: FaceProps & { as?: Role | null }): VNode {
  const Drawing = portraits[as ?? 'villager'];
  return (
    <svg class="werewolf-portrait" viewBox="0 0 64 64" aria-hidden="true">
      <Drawing {...face} />
    </svg>
  );
}

export function Nobody(): VNode {
  return (
    <svg class="werewolf-portrait werewolf-sign" viewBox="0 0 64 64" aria-hidden="true">
      <path d="M18 46L46 18M12 32a20 20 0 1 0 40 0a20 20 0 1 0-40 0" fill="none" stroke="#a8967a" stroke-width="6" />
    </svg>
  );
}

export function PawPrint(): VNode {
  return (
    <svg class="werewolf-portrait werewolf-sign" viewBox="0 0 64 64" fill="#5e3a22" aria-hidden="true">
      <path d="M32 32q7 0 12 12q3 11-6 10q-6-2-12 0q-9 1-6-10q5-12 12-12z" />
      {[-48, -16, 16, 48].map((angle) => (
        <path key={angle} d="M32 6l2 8q3 3 3 7q0 6-5 6t-5-6q0-4 3-7z" transform={`rotate(${angle} 32 44)`} />
      ))}
    </svg>
  );
}

export function Eye(): VNode {
  return (
    <svg class="werewolf-eye" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="10" fill="#553585" />
      <path d="M2.5 10q7.5-9 15 0q-7.5 9-15 0z" fill="#fdf6e6" />
      <circle cx="10" cy="10" r="2.8" fill="#553585" />
    </svg>
  );
}
