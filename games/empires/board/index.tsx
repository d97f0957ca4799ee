// First, so that the styles of the parts come after it.
import './theme.css';
import type { SeatMark } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import { Broadcast } from './broadcast.tsx';
import type { EmpiresHost } from './host.ts';
import { Emblem } from './icons.tsx';
import { Options } from './options.tsx';
import { Rules } from './rules-page.tsx';
import { Standings } from './standings.tsx';
import { WarRoom } from './war-room.tsx';

export { announce } from './words.ts';

function isBroadcast({ form, seat, replay, view }: EmpiresHost): boolean {
  return form === 'screen' || (seat === null && !replay && !view.ending);
}

export default fromPreact((host: EmpiresHost) =>
  isBroadcast(host) ? <Broadcast host={host} /> : <WarRoom host={host} />,
);

/** Keeps the players, and their reactions, in sight while another page of the board is open. */
export const drawAside = fromPreact((host: EmpiresHost) =>
  host.seat === null ? null : (
    <div class="empires empires-aside">
      <Standings host={host} />
    </div>
  ),
);

export const drawRules = fromPreact(Rules);
export const drawOptions = fromPreact(Options);
export const drawSeatMark = fromPreact(({ seat }: SeatMark) => <Emblem seat={seat} />);

export const timesEveryTurn = true;
export const wide = true;
export const replayMs = 240;
export const showsSeats = true;
export const showsClock = true;
export const showsEnding = true;
