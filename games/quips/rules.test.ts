import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { dealBallots } from './ballots.ts';
import { prompts } from './prompts.ts';
import { quips } from './rules.ts';
import type { QuipsView } from './schemas.ts';
import type { State } from './state.ts';
import { lengthOf, limits } from './text.ts';

type Table = TestTable<QuipsView>;

const upTo = (count: number): number[] => [...Array(count).keys()];

function open(people = 3, options = {}, seed = 0): Table {
  return new TestTable(quips, { seats: upTo(people).map(() => 'person'), options, seed });
}

function writeAll(table: Table): void {
  for (const seat of table.match.waitingFor) expect(table.move(seat, { answer: `By ${seat}` })).toBeNull();
}

function voteFor(table: Table, voter: number, author: number): void {
  const vote = table.view(voter).ballot?.find(({ text }) => text === `By ${author}`)?.id;
  expect(table.move(voter, { vote })).toBeNull();
}

function waitFor(table: Table, step: QuipsView['step']): void {
  while (table.view().step !== step) expect(table.expire()).toBeNull();
}

function promptsOf(table: Table): string[] {
  return upTo(3).map((round) => {
    waitFor(table, 'writing');
    const { prompt } = table.view();
    if (round < 2) table.expire();
    return prompt;
  });
}

test('answers are revealed one at a time, the best last, and the last round counts double', () => {
  const table = open();
  for (const total of [100, 200, 400]) {
    waitFor(table, 'writing');
    writeAll(table);
    voteFor(table, 0, 1);
    voteFor(table, 1, 0);
    voteFor(table, 2, 0);
    for (const count of [1, 2, 3]) {
      expect(table.view().revealed.map(({ seat }) => seat)).toEqual([2, 1, 0].slice(0, count));
      table.expire();
    }
    expect(table.view().scores).toEqual([2 * total, total, 0]);
  }
  expect(table.view().highlights.map(({ text }) => text)).toEqual(['By 0', 'By 0', 'By 0']);
  table.expire();
  expect(table.match.result).toMatchObject({ ranks: [1, 2, 3], scores: [800, 400, 0] });
});

test('an answer or a vote can be changed until all are in', () => {
  const table = open();
  table.move(0, { answer: 'First thoughts' });
  table.move(0, { answer: 'By 0' });
  writeAll(table);
  voteFor(table, 1, 2);
  voteFor(table, 1, 0);
  waitFor(table, 'scores');
  expect(table.view().scores).toEqual([100, 0, 0]);
});

test('an answer is one visible line of up to 80 characters', () => {
  const table = open();
  expect(table.move(0, { answer: 'x'.repeat(81) })).toMatchObject({ reason: 'too_long' });
  expect(table.move(0, { answer: ' \u200b\n' })).toMatchObject({ reason: 'empty' });
  expect(table.move(0, { answer: '🦜'.repeat(80) })).toBeNull();
  table.move(0, { answer: '\u202e<b>two</b>\r\n lines ' });
  expect(table.view(0).answer).toBe('<b>two</b> lines');
});

test("every answer is on as many ballots as any other, and never on its author's", () => {
  for (const seats of [3, 8, 9, 10, 17, 33, 50]) {
    for (let count = 2; count <= seats; count++) {
      const ballots = dealBallots(upTo(count), upTo(seats), () => 0);
      const isFair = (ballot: number[], seat: number): boolean =>
        ballot.length > 0 && ballot.length <= 8 && !ballot.includes(seat) && new Set(ballot).size === ballot.length;
      expect(ballots.every(isFair)).toBe(true);
      const showings = upTo(count).map((place) => ballots.filter((ballot) => ballot.includes(place)).length);
      expect(new Set(showings).size).toBe(1);
    }
  }
});

test("neither an answer's id nor its place in a list follows its seat or when it was written", () => {
  const seen = { ids: [0, 0, 0, 0], wall: [0, 0, 0, 0], host: [0, 0, 0, 0], reveal: [0, 0, 0, 0], ballot: [0, 0, 0] };
  for (const seed of upTo(200)) {
    const table = open(4, {}, seed);
    writeAll(table);
    const count = (list: keyof typeof seen, texts: unknown[] = []): void => {
      const place = texts.indexOf('By 0');
      seen[list][place] = (seen[list][place] ?? Number.NaN) + 1;
    };
    const textsOf = (answers: readonly { text: string }[] = []): string[] => answers.map(({ text }) => text);
    const { answers = [] } = table.view();
    count('wall', textsOf(answers));
    count('ids', textsOf([...answers].sort((one, other) => one.id.localeCompare(other.id))));
    count('ballot', textsOf(table.view(1).ballot));
    count(
      'host',
      quips.written?.(table.match.game as State).map(({ content }) => content),
    );
    waitFor(table, 'scores');
    count('reveal', textsOf(table.view().revealed));
  }
  for (const counts of Object.values(seen)) expect(Math.min(...counts)).toBeGreaterThan(140 / counts.length);
});

test('at a table with partial ballots, only the replay names the voters', () => {
  const table = open(12);
  writeAll(table);
  for (const seat of upTo(12)) table.move(seat, { vote: table.view(seat).ballot?.[0]?.id });
  waitFor(table, 'scores');
  const votersOf = (view?: QuipsView): unknown => view?.revealed.flatMap(({ voters }) => voters);
  expect(votersOf(table.view(0))).toEqual([]);
  expect(votersOf(quips.replayView?.(table.match.game as State))).toHaveLength(12);
});

test('whoever misses a phase scores nothing for it, and plays on', () => {
  const table = open();
  for (const seat of [0, 1]) table.move(seat, { answer: `By ${seat}` });
  table.expire();
  voteFor(table, 2, 1);
  waitFor(table, 'writing');
  expect(table.view().scores).toEqual([0, 100, 0]);
  expect(table.match.waitingFor).toEqual([0, 1, 2]);
});

test('nobody waits for a leaver, whose answer stays on the ballots', () => {
  const table = open(4);
  writeAll(table);
  const { ballot } = table.view(0);
  table.submit({ type: 'forfeit', seat: 3, reason: 'resigned' });
  expect(table.view(0).ballot).toEqual(ballot);
  for (const seat of upTo(3)) voteFor(table, seat, 3);
  expect(table.view().phase).toBe('reveal');
  waitFor(table, 'writing');
  expect(table.match.waitingFor).toEqual([0, 1, 2]);
});

test('a latecomer plays from the next round, if there is one', () => {
  const table = open();
  table.submit({ type: 'join', player: 'late' });
  expect(table.view(3)).toMatchObject({ playing: [0, 1, 2], joining: [3] });
  expect(table.move(3, { answer: 'Too soon' })).not.toBeNull();
  promptsOf(table);
  expect(table.view(3)).toMatchObject({ playing: [0, 1, 2, 3], joining: [] });
  expect(table.submit({ type: 'join', player: 'later' })).toMatchObject({ reason: 'last_round' });
});

test('the host can lengthen the timers, and gets longer to check more answers', () => {
  expect([open(), open(3, { timePercent: 200 })].map(({ match }) => match.seconds)).toEqual([72, 142]);
  const table = open(20, { review: true });
  writeAll(table);
  expect([table.view().step, table.match.seconds]).toEqual(['review', 32]);
});

test('a reveal shows every answer, and takes under 80 seconds at the largest table however long the timers are', () => {
  const table = open(50, { timePercent: 400 });
  writeAll(table);
  table.expire();
  const start = table.match.at;
  for (const count of upTo(50)) {
    expect(table.view()).toMatchObject({ step: count < 44 ? 'roll-call' : 'spotlight', toCome: 49 - count });
    table.expire();
  }
  expect(table.match.at - start).toBeLessThan(80_000);
});

test('there are 150 prompts or more in each language, all different', () => {
  expect(prompts.length).toBeGreaterThanOrEqual(150);
  expect(new Set(prompts.flat()).size).toBe(prompts.length * 2);
  expect(prompts.flat().filter((prompt) => lengthOf(prompt) > limits.prompt)).toEqual([]);
});

test("a host's prompts come first, however they were pasted, and none repeats", () => {
  const [first, second, third] = promptsOf(open(3, { prompts: '\ufeffOne\r\n\r\n  Two \rOne\n' }));
  expect([first, second].sort()).toEqual(['One', 'Two']);
  expect(prompts.map(([english]) => english)).toContain(third);
  expect(() => open(3, { prompts: 'x'.repeat(121) })).toThrow('A prompt may have up to 120 characters');
});
