import { Store } from '@parlour/client-kit/store.ts';
import { readStored, store } from '../ui/storage.ts';

const mostKept = 200;

/** Numbers by id, which this browser keeps. The oldest are forgotten. */
class Remembered extends Store<ReadonlyMap<string, number>> {
  constructor(private readonly key: string) {
    const pairs = (readStored(key) ?? '').split(' ').map((pair) => pair.split('='));
    super(new Map(pairs.flatMap(([id, value]) => (id && Number(value) > 0 ? [[id, Number(value)]] : []))));
  }

  /** Zero forgets it. */
  note(id: string, value: number): void {
    const others = [...this.value].filter(([other]) => other !== id);
    const pairs = value > 0 ? [...others, [id, value] as const].slice(-mostKept) : others;
    this.set(new Map(pairs));
    store(this.key, pairs.map((pair) => pair.join('=')).join(' '));
  }
}

/** By chat, the last message that has been read. */
export const lastRead = new Remembered('parlour.chat.read');
/** By player, when they were muted for this browser alone. */
export const mutedForMe = new Remembered('parlour.chat.muted');
