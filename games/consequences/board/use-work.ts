import { useEffect, useRef, useState } from 'preact/hooks';
import { type Drawing, fit } from '../drawing.ts';
import type { Content } from '../schemas.ts';
import type { Table } from './parts.tsx';

/** How often in a round, at most, unfinished work goes to the server, in case the device drops out. */
const savesPerRound = 15;

interface Work {
  readonly text: string;
  readonly drawing: Drawing;
  /** Words have been chosen in place of a drawing. */
  readonly inWords: boolean;
}

interface Worker extends Work {
  readonly isEmpty: boolean;
  change(fields: Partial<Work>, isSettled?: boolean): void;
  /** As a draft, it takes back a page that was handed in. */
  submit(draft: boolean): Promise<boolean>;
}

function workOf(own: Content | null): Work {
  const text = own && 'text' in own ? own.text : '';
  return { text, drawing: own && 'drawing' in own ? own.drawing : [], inWords: text !== '' };
}

/** One round's page. The browser keeps what the server does not have yet, so either can restore it. */
export function useWork(host: Table, own: Content | null, isUp: boolean): Worker {
  const { draft, send, seconds } = host;
  const [work, setWork] = useState(() => (draft.get() as Work | null | undefined) ?? workOf(own));
  // A tab that is only left open sends nothing, so it never overwrites what is done in another.
  const latest = useRef({ work, isSent: !draft.get(), host }).current;
  latest.host = host;

  function change(fields: Partial<Work>, isSettled = true): void {
    latest.work = { ...latest.work, ...fields };
    latest.isSent = false;
    setWork(latest.work);
    if (isSettled) draft.set(latest.work);
  }

  async function submit(isDraft: boolean): Promise<boolean> {
    const sent = latest.work;
    const hasWords = sent.text.trim() !== '';
    const isDrawn = sent.drawing.length > 0 && !(sent.inWords && hasWords);
    const isPlayed = await send({
      ...(isDrawn ? { drawing: fit(sent.drawing) } : { text: sent.text }),
      draft: isDraft,
    });
    if (isPlayed && latest.work === sent) {
      latest.isSent = true;
      if (latest.host.turn === host.turn) draft.set(null);
    }
    return isPlayed;
  }

  function save(): void {
    const { seat, waitingFor, pending } = latest.host;
    // A draft that followed a page on its way in would take it back.
    const isHandingIn = pending.some((move) => 'draft' in move && !move.draft);
    const isOpen = !isHandingIn && waitingFor.some((each) => each === seat);
    if (isOpen && !latest.isSent && pending.length < 2) void submit(true);
  }

  useEffect(() => {
    // At once, or a second tab would later send a draft that the first has gone beyond.
    save();
    const timer = setInterval(save, Math.max(((seconds ?? 0) * 1000) / savesPerRound, 3000));
    document.addEventListener('visibilitychange', save);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', save);
    };
  }, []);

  // A page that was handed in, perhaps from another tab, is the one to go on from.
  const isIn = !host.waitingFor.some((seat) => seat === host.seat);
  useEffect(() => {
    if (!isIn) return;
    Object.assign(latest, { work: workOf(own), isSent: true });
    setWork(latest.work);
  }, [isIn]);

  useEffect(() => {
    if (isUp) save();
  }, [isUp]);

  return { ...work, isEmpty: work.drawing.length === 0 && work.text.trim() === '', change, submit };
}
