import { describe, expect, test } from 'vitest';
import { beats, circles, type Gesture } from '../circle.ts';
import en from '../messages/en.json' with { type: 'json' };
import { explain, variantOf, winsAmong } from './variants.ts';

const t = (key: string) => en[key];
const explained = (...gestures: (Gesture | null)[]) => explain({ gestures, points: [] }, null, t);

describe.each(Object.keys(circles) as (keyof typeof circles)[])('%s', (id) => {
  const circle: readonly Gesture[] = circles[id];

  test('the page offers the gestures that the rules know', () => {
    expect(variantOf(id).gestures.toSorted()).toEqual(circle.toSorted());
  });

  test('every winning pair has one arrow and one sentence, from winner to loser', () => {
    const pairs = circle.flatMap((winner, a) =>
      circle.filter((_, b) => beats(circle.length, a, b)).map((loser) => ({ winner, loser })),
    );
    expect(winsAmong(circle)).toHaveLength(pairs.length);
    for (const { winner, loser } of pairs) {
      expect(winsAmong([loser, winner])).toMatchObject([{ winner, loser }]);
      expect(explained(loser, winner)).toEqual([expect.stringMatching(new RegExp(`^${winner} .+ ${loser}\\.$`, 'i'))]);
    }
  });
});

test('a crowded round gives each reason once, and passes over a dropped seat', () => {
  expect(explained('rock', 'lizard', null, 'rock', 'spock')).toEqual([
    'Rock crushes lizard.',
    'Spock vaporizes rock.',
    'Lizard poisons Spock.',
  ]);
});

test('a player is given only the reasons that touch their own throw', () => {
  expect(explain({ gestures: ['rock', 'lizard', 'spock'], points: [1, 1, 1] }, 0, t)).toEqual([
    'Rock crushes lizard.',
    'Spock vaporizes rock.',
  ]);
});

test('a round of equal throws is a tie', () => {
  expect(explained('lunge', 'lunge')).toEqual(['A tie: no points.']);
});
