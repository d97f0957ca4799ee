import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { faces, leastCount, leastRaises, matching, sum } from '../bids.ts';
import type { Bid, LiarsDiceView } from '../schemas.ts';
import { Die } from './art.tsx';
import { BidMark } from './places.tsx';
import type { Table } from './words.ts';

/** The face that the player has most of, among those that can still be bid. */
function bestFace({ bid, counts, dice, onesWild }: LiarsDiceView): number | undefined {
  const held = ({ face }: Bid): number => matching(dice, face, onesWild);
  return leastRaises(bid, sum(counts))
    .sort((one, other) => held(one) - held(other))
    .at(-1)?.face;
}

/** The controls of one turn. It can make only a legal bid. */
export function Picker({ host }: { host: Table }): VNode {
  const { view, draft, canMove, t } = host;
  const group = `dice-${useId()}`;
  const form = useRef<HTMLFormElement>(null);
  const [chosen, setChosen] = useState(() => (draft.get() ?? {}) as Partial<Bid>);
  useLayoutEffect(() => {
    const first = form.current?.querySelector<HTMLElement>(':checked, button');
    if (document.activeElement === document.body) first?.focus({ preventScroll: true });
  }, []);

  const total = sum(view.counts);
  const face = chosen.face ?? bestFace(view);
  const least = leastCount(view.bid, face ?? 1);
  const bid = face === undefined ? null : { count: Math.max(chosen.count ?? 0, least), face };

  function choose(change: Partial<Bid>): void {
    setChosen({ ...chosen, ...change });
    draft.set({ ...chosen, ...change });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (bid && canMove) void host.send({ bid });
  }

  function stepper(count: number, label: string, sign: string): VNode {
    const isAllowed = count >= least && count <= total;
    return (
      <button
        type="button"
        class="dice-step"
        data-repeatable
        aria-label={label}
        aria-disabled={!isAllowed}
        onClick={() => isAllowed && choose({ count })}
      >
        {sign}
      </button>
    );
  }

  return (
    <form ref={form} class="dice-picker" onSubmit={submit}>
      <div class="dice-faces" role="radiogroup" aria-label={t('move.face')}>
        {faces.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name={group}
              aria-label={t('move.faceName', { face: each })}
              checked={each === face}
              disabled={leastCount(view.bid, each) > total}
              onChange={() => choose({ face: each })}
            />
            <Die face={each} />
          </label>
        ))}
      </div>
      <div class="dice-moves">
        {bid && (
          <>
            {stepper(bid.count - 1, t('move.fewer'), '−')}
            <button type="submit" class="button brass" aria-disabled={!canMove}>
              <span aria-live="polite" aria-atomic="true">
                {t('move.bid')} <BidMark bid={bid} t={t} />
              </span>
            </button>
            {stepper(bid.count + 1, t('move.more'), '+')}
          </>
        )}
        {view.bid && (
          <button
            type="button"
            class="button dice-call"
            aria-disabled={!canMove}
            onClick={() => canMove && host.send({ call: true })}
          >
            {t('move.call')}
          </button>
        )}
      </div>
    </form>
  );
}
