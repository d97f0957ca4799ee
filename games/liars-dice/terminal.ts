import type { Screen, TextBoard } from 'parlour/game';
import type { LiarsDiceMove, LiarsDiceView } from './schemas.ts';

export const terminal: TextBoard<LiarsDiceMove, LiarsDiceView> = {
  hint: 'a count and a face, such as "3 5" for three fives, or "liar"',

  draw({ counts, dice, hands, bids, call, onesWild }: LiarsDiceView, { seat, names, paint }: Screen): string {
    const cups = counts.map((count, other) => {
      const hand = hands?.[other] ?? (other === seat ? dice : Array(count).fill('?'));
      return `  ${hand.join(' ').padEnd(11)}${names[other]}`;
    });
    const said = bids.map(({ seat: bidder, count, face }) => `  ${names[bidder]} bids ${count} × ${face}`);
    const verdict = call && `  ${names[call.caller]} calls. Found: ${call.found}. ${names[call.loser]} loses a die.`;
    const last = verdict ? paint('bold', verdict) : paint('dim', `  Ones are ${onesWild ? 'wild' : 'not wild'}.`);
    return [...cups, '', ...said, last].join('\n');
  },

  parse(line: string): LiarsDiceMove | null {
    if (/^(liar|call)!?$/i.test(line)) return { call: true };
    const [, count, face] = line.match(/^([1-9]\d?)[ x×]+([1-6])$/) ?? [];
    return count && face ? { bid: { count: Number(count), face: Number(face) } } : null;
  },
};
