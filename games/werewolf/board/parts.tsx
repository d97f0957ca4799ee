// What several phases have in common.
import { Countdown } from 'parlour/board/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { living } from '../village.ts';
import { Portrait } from './portraits.tsx';
import { listOf, nameOf, type Table } from './story.ts';

/** A card that is left face up turns back by itself. */
const peekMs = 8000;

interface HeadingProps {
  readonly table: Table;
  readonly title: string;
  /** The countdown is red and ticks at its end. */
  readonly urgent?: boolean;
}

export function Heading({ table, title, urgent = false }: HeadingProps): VNode {
  const { view, replay, over, t } = table;
  const block = useRef<HTMLDivElement>(null);
  // The last phase has taken its buttons away. The block, unlike its title, is not read aloud with a role in it.
  useLayoutEffect(() => {
    if (!replay && document.activeElement === document.body) block.current?.focus({ preventScroll: true });
  }, []);
  const isSecret = view.phase === 'dawn' || view.phase === 'verdict' || view.winner !== null;
  const wolves = view.wolves - view.roles.filter((role, seat) => role === 'wolf' && !view.alive[seat]).length;

  return (
    <>
      <div class="werewolf-heading">
        <div ref={block} class="werewolf-when" tabIndex={-1}>
          {t(`phase.${view.phase}`, { round: view.round })}
          {!isSecret && ` · ${t('heading.count', { alive: living(view).length, wolves })}`}
        </div>
        <h2 key={title}>{title}</h2>
      </div>
      {!over && <Countdown host={table} calm={!urgent} />}
    </>
  );
}

/** What the narrator adds to the title. */
export function Line({ children }: { children: ComponentChildren }): VNode {
  return <p class="werewolf-line">{children}</p>;
}

/** The viewer's role, and all that it has let them learn. */
export function Card({ table }: { table: Table }): VNode {
  const { view, seat, t } = table;
  const mates = view.pack.filter((wolf) => wolf !== seat);
  return (
    <div class="werewolf-card">
      <Portrait seat={seat ?? 0} as={view.role} />
      <h3>{t(`card.${view.role}`)}</h3>
      <p>{t(`task.${view.role}`)}</p>
      {view.role === 'wolf' && (
        <strong>{mates.length > 0 ? t('card.pack', { names: listOf(table, mates) }) : t('card.alone')}</strong>
      )}
      {view.visions.map(({ seat: seen, isWolf }, night) => (
        <strong key={night}>{t(isWolf ? 'dream.isWolf' : 'dream.noWolf', { name: nameOf(table, seen) })}</strong>
      ))}
    </div>
  );
}

interface Peek {
  readonly isOpen: boolean;
  /** Turns the card over. Null for someone who has none. */
  readonly button: VNode | null;
}

export function usePeek({ view, t }: Table): Peek {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return undefined;
    const timer = setTimeout(() => setOpen(false), peekMs);
    return () => clearTimeout(timer);
  }, [isOpen]);

  const button = view.role && (
    <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? t('card.hide') : t('card.show')}
    </button>
  );
  return { isOpen, button };
}

export function isPlaying({ view, seat, mayMove }: Table): boolean {
  return seat !== null && view.alive[seat] === true && mayMove.includes(seat);
}

export function isGhost({ view, seat }: Table): boolean {
  return seat !== null && !view.alive[seat];
}
