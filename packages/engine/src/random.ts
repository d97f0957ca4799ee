import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const wordRange = 2 ** 32;

/** SHA-256 of `seed:purpose:block`, read as big-endian 32-bit words. Nothing is hashed until a number is drawn. */
export function makeRandom(seed: string, purpose: string): Random {
  let words: DataView | null = null;
  let offset = 0;
  let block = 0;

  function nextWord(): number {
    if (words === null || offset === words.byteLength) {
      const digest = sha256(utf8ToBytes(`${seed}:${purpose}:${block++}`));
      words = new DataView(digest.buffer, digest.byteOffset, digest.byteLength);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4);
  }

  return (bound: number): number => {
    if (!Number.isInteger(bound) || bound < 1 || bound > wordRange) throw new RangeError(`Cannot draw below ${bound}`);
    // Words past the last whole multiple would favour the low numbers.
    const fair = wordRange - (wordRange % bound);
    let word = nextWord();
    while (word >= fair) word = nextWord();
    return word % bound;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

/** The commitment that is shown while the seed, 64 hex digits, is still secret. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** Fisher–Yates, from the last place down. */
export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled = [...items];
  for (let place = shuffled.length - 1; place > 0; place--) {
    const other = random(place + 1);
    [shuffled[place], shuffled[other]] = [shuffled[other] as Item, shuffled[place] as Item];
  }
  return shuffled;
}
