import type { Host } from './contract.ts';

/** Pitches in hertz, the seconds between them, and how many seconds each rings. */
const tunes = {
  tick: { pitches: [880], gap: 0, ring: 0.06 },
  pop: { pitches: [520, 780], gap: 0.04, ring: 0.1 },
  start: { pitches: [392, 523, 659, 784], gap: 0.09, ring: 0.3 },
  drumroll: { pitches: Array.from({ length: 18 }, (_, beat) => 150 + 3 * beat), gap: 0.055, ring: 0.07 },
  reveal: { pitches: [587, 880], gap: 0.1, ring: 0.6 },
  sad: { pitches: [311, 294, 277, 233], gap: 0.22, ring: 0.45 },
  fanfare: { pitches: [523, 659, 784, 1047, 784, 1047], gap: 0.12, ring: 0.6 },
};

export type Sound = keyof typeof tunes;

/** Silent in a replay, and while the viewer has sound off. */
export function playSound(host: Pick<Host, 'audio' | 'replay'>, sound: Sound): void {
  const audio = host.replay ? null : host.audio();
  if (!audio) return;
  const { pitches, gap, ring } = tunes[sound];
  for (const [place, frequency] of pitches.entries()) {
    const start = audio.currentTime + place * gap;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
