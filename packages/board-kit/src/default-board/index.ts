// The board of a game that has none: an ordinary board module, made from the view and the legal moves alone.
import type { SeatMark } from '../contract.ts';
import { fromPreact } from '../preact.ts';
import { Board } from './board.tsx';
import { SeatDisc } from './values.tsx';
import './default-board.css';

export { announce } from './announce.ts';
export const drawSeatMark = fromPreact<SeatMark>(SeatDisc);
export default fromPreact(Board);
