import { Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { choiceOf, condemned, living } from '../village.ts';
import { Ballot, chosenBy, Folk } from './folk.tsx';
import { Card, Heading, isGhost, isPlaying, Line, usePeek } from './parts.tsx';
import { Eye } from './portraits.tsx';
import { claimOf, nameOf, type Table } from './story.ts';

/** The latest claims. The story beside the board has them all. */
function Claims({ table }: { table: Table }): VNode {
  const { view, form } = table;
  return (
    <div class="werewolf-claims">
      {view.claims.slice(form === 'screen' || view.alive.length <= 12 ? -2 : -1).map((claim) => (
        <p key={claim.seat}>
          <Eye />
          {claimOf(table, claim)}
        </p>
      ))}
    </div>
  );
}

function titleOf(table: Table): string {
  const { view, t } = table;
  if (view.phase === 'day') return isPlaying(table) ? t('day.ask') : t('day.title', { wolves: view.wolves });
  const accused = condemned(view.votes);
  return accused === null ? t('day.level') : t('day.accused', { name: nameOf(table, accused) });
}

/** A claim cannot be taken back, so it is asked about first. It names whoever the viewer is voting for. */
function ClaimForm({ table, close }: { table: Table; close(): void }): VNode {
  const { view, send, t } = table;
  const chosen = chosenBy(table);
  const claim = chosen !== undefined && chosen !== null && view.alive[chosen] ? chosen : null;
  return (
    <div class="werewolf-controls" data-asking>
      <p role="status">{claim === null ? t('claim.choose') : t('claim.ask', { name: nameOf(table, claim) })}</p>
      <button type="button" class="button" ref={focusOnce} onClick={close}>
        {t('claim.cancel')}
      </button>
      <button
        type="button"
        class="button brass"
        aria-disabled={claim === null}
        onClick={() =>
          claim !== null && table.pending.every((move) => !('claim' in move)) && send({ claim }).then(close)
        }
      >
        {t('claim.confirm')}
      </button>
    </div>
  );
}

function focusOnce(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

export function Day({ table }: { table: Table }): VNode {
  const { view, seat, form, send, t } = table;
  const peek = usePeek(table);
  const [claiming, setClaiming] = useState<'asking' | 'done' | null>(null);
  const isLastCall = view.phase === 'last-call';
  useSound(table, isLastCall ? 'reveal' : 'start');
  useSound(table, view.claims.length > 0 ? 'reveal' : null, view.claims.length);
  useSound(table, form === 'screen' && view.votes.length > 0 ? 'pop' : null, JSON.stringify(view.votes));
  const heading = <Heading table={table} title={titleOf(table)} urgent={isLastCall} />;
  const readiness = { ready: view.ready.length, all: living(view).length };

  if (seat === null || !isPlaying(table)) {
    const line = isGhost(table) ? t('day.ghost') : isLastCall ? t('day.hurry') : t('day.room', readiness);
    return (
      <Stage heading={heading} controls={peek.button}>
        <Line>{line}</Line>
        <Claims table={table} />
        {peek.isOpen ? <Card table={table} /> : <Folk table={table} />}
      </Stage>
    );
  }

  const isReady = view.ready.includes(seat);
  const hasClaimed = choiceOf(view.claims, seat) !== undefined;
  const controls = (
    <div class="werewolf-controls">
      {peek.button}
      <button
        type="button"
        class="button"
        ref={claiming === 'done' ? focusOnce : undefined}
        aria-disabled={hasClaimed}
        onClick={() => !hasClaimed && setClaiming('asking')}
      >
        {t('claim.open')}
      </button>
      <button
        type="button"
        class="button brass"
        aria-pressed={isReady}
        aria-disabled={isLastCall}
        onClick={() => !isLastCall && send({ ready: !isReady })}
      >
        {isLastCall ? t('day.closing') : t('day.ready', readiness)}
      </button>
    </div>
  );
  return (
    <Stage
      class="werewolf-voting"
      heading={heading}
      controls={claiming === 'asking' ? <ClaimForm table={table} close={() => setClaiming('done')} /> : controls}
    >
      {peek.isOpen ? <Card table={table} /> : <Ballot table={table} label={t('day.ballot')} />}
      <Claims table={table} />
    </Stage>
  );
}
