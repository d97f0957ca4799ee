import { Store } from '@parlour/client-kit/store.ts';
import { play, tunes as tableTunes } from '../sound/sounds.ts';
import { readStored, store } from '../ui/storage.ts';

const storageKey = 'parlour.screenSound';
/** A crowd that arrives or finishes together makes one sound. */
const leastGapMs = 250;

const tunes = {
  ...tableTunes,
  arrival: { pitches: [659, 880], ring: 0.18 },
  tick: { pitches: [587], ring: 0.12 },
  start: { pitches: [392, 523, 784], ring: 0.45 },
  reveal: { pitches: [440, 659], ring: 0.6 },
  fanfare: { pitches: [523, 523, 523, 659, 784, 659, 784, 1047], ring: 0.7 },
};

/** The screen's sound. It has its own switch, since the screen is no player and has no preferences. */
export class Speakers {
  /** `blocked` is wanted, but the browser is waiting for a tap. */
  readonly state = new Store<'on' | 'off' | 'blocked'>('off');
  private wanted = readStored(storageKey) !== 'off';
  private context: AudioContext | undefined;
  private readonly playedAt = new Map<string, number>();

  /** Starts as soon as the browser allows. Returns the way to stop. */
  connect(): () => void {
    this.unlock();
    document.addEventListener('click', this.unlock);
    return () => {
      document.removeEventListener('click', this.unlock);
      void this.context?.close();
    };
  }

  turn(on: boolean): void {
    this.wanted = on;
    store(storageKey, on ? 'on' : 'off');
    this.unlock();
  }

  readonly audio = (): AudioContext | null => (this.state.value === 'on' && this.context) || null;

  play(name: keyof typeof tunes): void {
    const audio = this.audio();
    if (!audio || performance.now() - (this.playedAt.get(name) ?? -Infinity) < leastGapMs) return;
    this.playedAt.set(name, performance.now());
    play(audio, tunes[name]);
  }

  private readonly unlock = (): void => {
    if (this.wanted && window.AudioContext) {
      this.context ??= new AudioContext();
      this.context.onstatechange = this.report;
      this.context.resume().catch(() => {});
    }
    this.report();
  };

  private readonly report = (): void => {
    const isRunning = this.context?.state === 'running';
    this.state.set(this.wanted && this.context ? (isRunning ? 'on' : 'blocked') : 'off');
  };
}
