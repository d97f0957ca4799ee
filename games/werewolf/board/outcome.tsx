import type { Sound } from 'parlour/board';
import { Stage, useSecondsLeft, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { Happening } from '../schemas.ts';
import { Folk } from './folk.tsx';
import { Heading, Line } from './parts.tsx';
import { Nobody, PawPrint, Portrait } from './portraits.tsx';
import { awardOf, type Beat, dreamOf, endingOf, headlineOf, outcomeOf, sequelOf, type Table } from './story.ts';

/** By the server's clock, so that every phone and the screen tell it together. */
function useBeat(table: Table): Beat {
  const left = useSecondsLeft(table);
  const told = left === null || !table.seconds ? 1 : 1 - left / table.seconds;
  return told < 0.19 ? 'suspense' : told < 0.39 ? 'name' : 'role';
}

function soundOf({ view }: Table, { removed }: Happening, beat: Beat): Sound | null {
  if (beat !== 'role') return beat === 'suspense' ? 'drumroll' : 'reveal';
  if (removed === null) return null;
  return view.roles[removed] === 'wolf' ? 'fanfare' : 'sad';
}

function Picture({ table: { view }, outcome, beat }: { table: Table; outcome: Happening; beat: Beat }): VNode {
  const { kind, removed } = outcome;
  if (removed !== null) return <Portrait seat={removed} as={beat === 'role' ? view.roles[removed] : null} />;
  if (kind === 'day' || beat !== 'role') return <Nobody />;
  return view.truce ? <PawPrint /> : <Portrait seat={0} as="doctor" />;
}

/** Dawn, or the verdict. */
export function Outcome({ table }: { table: Table }): VNode {
  const { view, seat, form, replay, t } = table;
  const outcome = outcomeOf(view) as Happening;
  const { kind, removed } = outcome;
  const beat = useBeat(table);
  useSound(table, soundOf(table, outcome, beat));
  const title = beat === 'suspense' ? t(`suspense.${kind}`) : headlineOf(table, outcome);
  const isOwnEnd = removed !== null && removed === seat;
  const dreams = kind === 'night' && seat !== null && view.alive[seat];
  const role = removed === null ? null : view.roles[removed];
  const note = beat === 'role' && (isOwnEnd || dreams) && (
    <p class="werewolf-dream">
      <small>{t('dream.private')}</small> {isOwnEnd ? t('dream.dead') : dreamOf(table, outcome)}
    </p>
  );

  return (
    <Stage heading={<Heading table={table} title={title} />} controls={note}>
      <div class="werewolf-spot" data-beat={beat}>
        <span key={beat} class="werewolf-halo" data-role={beat === 'role' && role} aria-hidden="true">
          {beat === 'suspense' ? '?' : <Picture table={table} outcome={outcome} beat={beat} />}
        </span>
        <Line>{beat === 'role' && sequelOf(table, outcome)}</Line>
      </div>
      {(form === 'screen' || replay) && <Folk table={table} beat={beat} />}
    </Stage>
  );
}

export function Finale({ table }: { table: Table }): VNode {
  const { view, t } = table;
  useSound(table, view.phase === 'finale' ? 'fanfare' : null);
  return (
    <Stage heading={<Heading table={table} title={endingOf(table)} />}>
      <Line>{view.winner === null ? t('end.replay') : (awardOf(table) ?? t(`moral.${view.winner}`))}</Line>
      <Folk table={table} />
    </Stage>
  );
}
