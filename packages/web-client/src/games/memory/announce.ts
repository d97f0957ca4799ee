import type { MemoryView } from '../../../../../games/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Change } from '../game.ts';
import { nameOfFace } from './faces.ts';

export function announce({ before, after }: Change<MemoryView>, { t }: Translator): string[] {
  const { level, score, streak, last, faceUp, stats } = after;
  const [first, second] = faceUp;
  const said: string[] = [];

  function faceAt(index: number): string | null {
    const card = after.cards[index];
    return typeof card === 'number' ? nameOfFace(card, t) : null;
  }

  if (level !== before.level) said.push(t('memory.said.level', { level, pairs: stats.pairs }));
  if (last && last.turn !== before.last?.turn) {
    // After a lost connection, a missed card may be face down again already.
    const face = faceAt(last.index);
    const key = last.points > 0 ? 'memory.said.match' : 'memory.said.miss';
    if (face) said.push(t(key, { face, points: Math.abs(last.points), streak }));
  }
  if (first !== undefined && second === undefined && before.faceUp.join() !== faceUp.join()) {
    said.push(t('memory.said.first', { face: faceAt(first) ?? '' }));
  }
  if (after.cleared && !before.cleared) said.push(t('memory.said.cleared', { level, turns: stats.turns, score }));
  return said;
}
