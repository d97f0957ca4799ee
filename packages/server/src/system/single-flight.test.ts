import { expect, test } from 'vitest';
import { DatabaseUnavailable } from '../db/database.ts';
import { SingleFlight } from './single-flight.ts';

function setUp() {
  const runs = [];
  const flight = new SingleFlight(() => new Promise((resolve, reject) => runs.push({ resolve, reject })));
  return { runs, flight, turn: () => new Promise(setImmediate) };
}

test('those who ask during a run share one later run', async () => {
  const { runs, flight, turn } = setUp();
  const first = flight.run();
  await turn();
  const later = [flight.run(), flight.run()];
  await turn();
  expect(runs).toHaveLength(1);
  runs[0].resolve('old');
  await turn();
  runs[1].resolve('new');
  expect(await Promise.all([first, ...later])).toEqual(['old', 'new', 'new']);
  expect(runs).toHaveLength(2);
});

test('a failure costs one run, however many wait for it, and the next run still takes place', async () => {
  const { runs, flight, turn } = setUp();
  const failing = Promise.allSettled(Array.from({ length: 100 }, () => flight.run()));
  await turn();
  const later = flight.run();
  runs[0].reject(new Error('A bug'));
  expect((await failing).filter(({ status }) => status === 'rejected')).toHaveLength(100);
  await turn();
  expect(runs).toHaveLength(2);
  runs[1].resolve('mended');
  expect(await later).toBe('mended');
});

test('an outage also fails those who waited behind it, but nobody who asks afterwards', async () => {
  const { runs, flight, turn } = setUp();
  const first = flight.run();
  await turn();
  const outcomes = Promise.allSettled([first, flight.run()]);
  runs[0].reject(new DatabaseUnavailable('Away'));
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  const afterwards = flight.run();
  await turn();
  runs[1].resolve('back');
  expect(await afterwards).toBe('back');
});
