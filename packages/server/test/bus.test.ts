import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { PostgresBus } from '../src/system/bus/postgres-bus.ts';
import { captureLog } from './support/captured-log.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { lineTo, shareDatabase } from './support/shared-database.ts';

describe.runIf(hasPostgres)('the Postgres bus', () => {
  const database = shareDatabase('postgres');

  // Each test has channels of its own, since an earlier test's hints may still be on their way.
  let testNumber = 0;
  beforeEach(() => void testNumber++);

  async function startNode() {
    const own = (channel) => `${channel}_${testNumber}`;
    const line = lineTo({
      listen: (channel, ...listeners) => database().listen(own(channel), ...listeners),
      call: (name, args) => database().call(name, { ...args, channel: own(args.channel) }),
    });
    const clock = new ManualClock();
    const { logger, entries } = captureLog();
    const bus = await new PostgresBus(line, clock, logger).start();
    onTestFinished(() => bus.close());
    function hear(topic) {
      const heard = { hints: [], gaps: 0 };
      heard.stop = bus.subscribe(topic, { onHint: (hint) => heard.hints.push(hint), onGap: () => heard.gaps++ });
      return heard;
    }
    async function pass(ms) {
      await line.quiet();
      clock.advance(ms);
      await line.quiet();
    }
    return {
      publish: bus.publish.bind(bus),
      subscribe: bus.subscribe.bind(bus),
      close: () => bus.close(),
      line,
      entries,
      hear,
      pass,
    };
  }

  it("carries a hint to other nodes' subscribers of its topic, and to nobody else", async () => {
    const [a, b] = [await startNode(), await startNode()];
    const [own, wanted, other, stopped] = [a.hear('x'), b.hear('x'), b.hear('y'), b.hear('x')];
    stopped.stop();
    a.publish('x', 'a "hint"\n\0 王');
    await expect.poll(() => wanted.hints).toEqual(['a "hint"\n\0 王']);
    b.publish('x', 'answer');
    await expect.poll(() => own.hints).toEqual(['answer']);
    expect([other.hints, stopped.hints]).toEqual([[], []]);
  });

  it('sends a burst in one call, in order and without duplicates, however many payloads it takes', async () => {
    const [a, b] = [await startNode(), await startNode()];
    const heard = b.hear('x');
    const hints = Array.from({ length: 3000 }, (_, index) => `王小明 ${index}`);
    for (const hint of [...hints, ...hints]) a.publish('x', hint);
    await expect.poll(() => heard.hints).toEqual(hints);
    expect(a.line.calls).toHaveLength(1);
  });

  it('lets hints gather for a moment after each call', async () => {
    const [a, b] = [await startNode(), await startNode()];
    const heard = a.hear('y');
    b.publish('y', 'hello');
    await expect.poll(() => heard.hints).toEqual(['hello']);
    for (const hint of ['1', '2', '3']) {
      a.publish('x', hint);
      await a.pass(0);
    }
    expect(a.line.calls).toHaveLength(1);
    await a.pass(5);
    expect(a.line.calls).toHaveLength(2);
  });

  it('lets them gather for longer until it has heard from another node, and still sends them all', async () => {
    const [a, b] = [await startNode(), await startNode()];
    const heard = b.hear('x');
    for (const hint of ['1', '2', '3']) {
      a.publish('x', hint);
      await a.pass(30);
    }
    expect(a.line.calls).toHaveLength(1);
    await a.pass(10);
    await expect.poll(() => heard.hints).toEqual(['1', '2', '3']);
  });

  it('logs an outage once, and afterwards tells the others that they missed hints', async () => {
    const [a, b] = [await startNode(), await startNode()];
    const heard = b.hear('x');
    a.line.cut = true;
    a.publish('x', 'lost');
    await a.pass(500);
    await a.pass(500);
    expect(a.entries).toHaveLength(1);
    a.line.cut = false;
    await a.pass(500);
    await expect.poll(() => heard).toMatchObject({ hints: [], gaps: 1 });
  });

  it.each([
    ['more hints than it holds', Array.from({ length: 20_001 }, (_, index) => String(index)), 20_000],
    ['a hint that no payload fits', ['x'.repeat(8000), 'small'], 1],
  ])('turns %s into a gap', async (_, hints, delivered) => {
    const [a, b] = [await startNode(), await startNode()];
    const heard = b.hear('x');
    for (const hint of hints) a.publish('x', hint);
    await expect.poll(() => [heard.gaps, heard.hints.length]).toEqual([1, delivered]);
  });

  it('takes a payload that it cannot read for a gap', async () => {
    const { hear, line } = await startNode();
    const heard = hear('x');
    await line.call('bus.publish', { channel: 'parlour', payloads: ['nonsense'] });
    await expect.poll(() => heard.gaps).toBe(1);
  });

  it('logs a subscriber that throws, and goes on to the next', async () => {
    const [a, b] = [await startNode(), await startNode()];
    b.subscribe('x', { onHint: () => JSON.parse('{'), onGap() {} });
    const heard = b.hear('x');
    a.publish('x', '1');
    await expect.poll(() => heard.hints).toEqual(['1']);
    expect(b.entries).toMatchObject([{ component: 'bus', topic: 'x' }]);
  });

  it('sends what is pending as it closes', async () => {
    const [a, b] = [await startNode(), await startNode()];
    const heard = b.hear('x');
    a.publish('x', '1');
    await a.pass(0);
    a.publish('x', '2');
    await a.close();
    await expect.poll(() => heard.hints).toEqual(['1', '2']);
  });
});
