import type { Page } from 'parlour/board';
import { HowToPlay, Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Role } from '../schemas.ts';
import { castOf } from '../village.ts';
import { Folk } from './folk.tsx';
import { Card, Heading, Line } from './parts.tsx';
import { Portrait } from './portraits.tsx';
import type { Table } from './story.ts';

export const roles: readonly Role[] = ['wolf', 'seer', 'doctor', 'villager'];

export function Steps({ t, title }: Pick<Page, 't'> & { title: string }): VNode {
  const steps = [
    { text: t('how.wolves'), picture: <Portrait seat={0} as="wolf" /> },
    { text: t('how.night'), picture: <Portrait seat={3} asleep /> },
    { text: t('how.day'), picture: <Portrait seat={1} /> },
  ];
  return <HowToPlay title={title} steps={steps} />;
}

export function Intro({ table }: { table: Table }): VNode {
  useSound(table, 'start');
  return (
    <Stage heading={<Heading table={table} title={table.t('intro.title')} />}>
      {table.replay ? <Folk table={table} /> : <Steps t={table.t} title={table.t('how.title')} />}
    </Stage>
  );
}

function Cast({ table: { view, t } }: { table: Table }): VNode {
  const cast = castOf(view.alive.length);
  return (
    <ul class="werewolf-cast">
      {roles.map((role, place) => (
        <li key={role} style={{ '--place': place }}>
          <Portrait seat={place} as={role} />
          <strong>{t(`cast.${role}`, { count: cast.filter((each) => each === role).length })}</strong>
          <span>{t(`power.${role}`)}</span>
        </li>
      ))}
    </ul>
  );
}

/** A card comes face down, so that its owner can hide the phone first. */
export function Deal({ table }: { table: Table }): VNode {
  const { view, form, t } = table;
  const [isOpen, setOpen] = useState(false);
  useSound(table, 'reveal');
  if (view.role === null) {
    return (
      <Stage heading={<Heading table={table} title={form === 'screen' ? t('deal.room') : t('deal.watching')} />}>
        <Cast table={table} />
      </Stage>
    );
  }
  const turnOver = (
    <button type="button" class="button brass" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {isOpen ? t('card.hide') : t('deal.turn')}
    </button>
  );
  return (
    <Stage heading={<Heading table={table} title={t('deal.title')} />} controls={turnOver}>
      {isOpen ? (
        <Card table={table} />
      ) : (
        <div class="werewolf-card" data-back aria-hidden="true" onClick={() => setOpen(true)}>
          <svg class="werewolf-portrait" viewBox="0 0 64 64" aria-hidden="true">
            <path d="M38 6a27 27 0 1 0 20 36A22 22 0 0 1 38 6zM49 14l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#ffdf94" />
          </svg>
          <Line>{t('deal.hint')}</Line>
        </div>
      )}
    </Stage>
  );
}
