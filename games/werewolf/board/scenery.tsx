import type { VNode } from 'preact';

/** Each is its left edge, its width and its height. */
const houses = [
  [95, 46, 30],
  [200, 54, 38],
  [275, 40, 26],
  [345, 50, 34],
  [472, 50, 30],
  [590, 42, 36],
  [660, 52, 28],
  [760, 44, 34],
] as const;
const firs = [8, 36, 62, 168, 735, 835, 862, 890];
const stars = Array.from({ length: 36 }, (_, star) => [(star * 347) % 900, 8 + ((star * star * 53) % 200)]);

/** The village under its sky. The style sheet lights it for the time of day. */
export function Scenery(): VNode {
  return (
    <div class="werewolf-scenery" aria-hidden="true">
      <svg class="werewolf-stars" viewBox="0 0 900 220" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        {stars.map(([x, y], star) => (
          <circle key={star} cx={x} cy={y} r={0.6 + (star % 3) * 0.3} />
        ))}
      </svg>
      <svg class="werewolf-skyline" viewBox="0 0 900 150" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <circle class="werewolf-orb" cx="555" cy="52" r="40" />
        <path class="werewolf-hills" d="M0 95q110-50 240-10t250 0 220-5 190 5v65H0z" />
        <path
          class="werewolf-howler"
          d="M537 86l-13-3 12-2q0-14 12-20l1-10-3-7 6 2 11-10 1 3-4 5 6-3-4 14q2 8-1 14l1 13z"
        />
        <path d="M0 135q450-14 900 0v15H0zM422 135V70l15-42 15 42v65z" />
        {firs.map((x) => (
          <path key={x} d={`M${x} ${58 + (x % 5) * 4}l14 30h-7l15 26h-9l12 26h-50l12-26h-9l15-26h-7z`} />
        ))}
        {houses.map(([x, width, height]) => (
          <g key={x}>
            <path d={`M${x} 135v${-height}h-5l${width / 2 + 5} -22l${width / 2 + 5} 22h-5v${height}z`} />
            <rect class="werewolf-window" x={x + width / 2 - 4} y={138 - height} width="8" height="10" rx="1" />
          </g>
        ))}
        <circle class="werewolf-window" cx="437" cy="80" r="5" />
      </svg>
    </div>
  );
}
