import type { Match } from '@parlour/protocol';
import { type MyMatchList, turnOf } from '../alerts/my-matches.ts';
import type { Session } from '../session/session.ts';
import { type Cue, cueFor, type Moment } from './cue.ts';

const noteGapSeconds = 0.11;

/** Pitches in hertz, and how many seconds each rings. */
export interface Tune {
  readonly pitches: readonly number[];
  readonly ring: number;
}

/** The end sounds the same for a win and a loss, and so spoils no reveal. */
export const tunes: Readonly<Record<Cue, Tune>> = {
  move: { pitches: [294], ring: 0.09 },
  turn: { pitches: [523, 784], ring: 0.25 },
  end: { pitches: [392, 494, 587, 784], ring: 0.5 },
};

export function play(audio: AudioContext, { pitches, ring }: Tune): void {
  for (const [place, frequency] of pitches.entries()) {
    const start = audio.currentTime + place * noteGapSeconds;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

/**
 * Sounds the matches that this page watches, and the others that want the player, if the player wants that.
 * Returns the way to the speakers, for boards.
 */
export function followSounds(
  { visitor, account }: Session,
  { matches, alerts }: MyMatchList,
  isMuted: () => boolean,
): () => AudioContext | null {
  const moments = new Map<string, Moment>();
  let alerted: string[] = [];
  let audio: AudioContext | undefined;

  /** Browsers let a page make sound only once it has been touched, and some only from within that touch. */
  function unlock(): void {
    if (!account.value?.preferences.sound || moments.size + matches.value.length === 0 || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
  }

  function hear({ id, status, turn, seat, waitingFor }: Match): void {
    const moment = { status, turn, seat, waitingFor };
    const cue = cueFor(moments.get(id), moment);
    if (status === 'waiting' || status === 'playing') moments.set(id, moment);
    else moments.delete(id);
    sound(cue);
  }

  function hearAlerts(): void {
    const turns = alerts.value.map(turnOf);
    if (turns.some((turn) => !alerted.includes(turn))) sound('turn');
    alerted = turns;
  }

  function speakers(): AudioContext | null {
    if (navigator.userActivation?.hasBeenActive) unlock();
    return audio?.state === 'running' && account.value?.preferences.sound ? audio : null;
  }

  function sound(cue: Cue | null): void {
    const open = speakers();
    if (cue && open && !isMuted()) play(open, tunes[cue]);
  }

  alerts.subscribe(hearAlerts);
  document.addEventListener('click', unlock);
  visitor.subscribe(() => visitor.value.state === 'known' && visitor.value.client.on('match', hear));
  return speakers;
}
