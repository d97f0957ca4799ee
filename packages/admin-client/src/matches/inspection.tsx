import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { Messages } from '../chat/messages.tsx';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Badge } from '../kit/notices.tsx';
import { DeadEnd, Facts, PageHeader, Panel } from '../kit/page.tsx';
import { usePrivilege, useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { Occupant, Status } from './labels.tsx';
import './matches.css';
import { Members } from './tree.tsx';

type Inspected = OutputOf<'matches.inspect'>;
type Match = Inspected['match'];
type Input = Inspected['inputs'][number];
/** Blanks a seat's moves, or its one move at `seq`. Null if the game cannot. */
type Blank = ((seat: number, seq?: number) => Promise<void>) | null;

const abortQuestion = {
  title: 'Abort this match?',
  text: 'It ends at once for its players, with no result. This cannot be undone.',
};

const endings = {
  aborted: 'Aborted by an administrator',
  resigned: 'Closed by its host',
  banned: 'Its host was banned',
  timeout: 'Time ran out',
  idle: 'Left too long',
};

const logColumns: Column<Input>[] = [
  { title: 'Seq', kind: 'number', cell: ({ seq }) => seq },
  { title: 'When', cell: ({ at }) => <Time at={at} /> },
  { title: 'Input', cell: ({ type }) => type },
  {
    title: 'Details',
    kind: 'wide',
    cell: ({ seq: _seq, at: _at, type: _type, ...details }) => (
      <code>
        {Object.entries(details)
          .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
          .join(', ')}
      </code>
    ),
  },
];

function isLive({ status }: Match): boolean {
  return status === 'waiting' || status === 'playing';
}

/** A last column with a button for each row that has moves to blank. */
function blankColumn<Row>(blank: Blank, movesOf: (row: Row) => { seat: number; seq?: number } | null): Column<Row>[] {
  if (!blank) return [];
  const cell = (row: Row): VNode | null => {
    const moves = movesOf(row);
    if (!moves) return null;
    const { seat, seq } = moves;
    const what = seq === undefined ? `all moves of seat ${seat}` : `the move at ${seq}`;
    const text =
      'What was written or drawn goes from the match and its replay. The result stays. This cannot be undone.';
    return (
      <ActionButton run={() => blank(seat, seq)} label={`Blank ${what}`} confirm={{ title: `Blank ${what}?`, text }}>
        {seq === undefined ? 'Blank all' : 'Blank'}
      </ActionButton>
    );
  };
  return [{ title: 'Actions', kind: 'actions', cell }];
}

function Seats({ match, blank }: { match: Match; blank: Blank }): VNode {
  const { players, waitingFor, onVacation, result } = match;

  function standing(seat: number): VNode | string {
    if (result) return `${result.unranked ? 'Unranked' : `Rank ${result.ranks[seat]}`}, score ${result.scores[seat]}`;
    if (onVacation.includes(seat)) return <Badge tone="warn">On vacation</Badge>;
    return waitingFor.includes(seat) ? <Badge tone="good">To move</Badge> : '–';
  }

  return (
    <Table
      label="Seats"
      rows={[...players.keys()]}
      rowKey={(seat) => seat}
      empty="It has no seats."
      columns={[
        { title: 'Seat', cell: (seat) => seat },
        { title: 'Player', cell: (seat) => <Occupant player={players[seat] ?? null} /> },
        { title: 'Kind', cell: (seat) => players[seat]?.kind.replace('_', ' ') ?? '–' },
        { title: 'Standing', cell: standing },
        ...blankColumn(blank, (seat: number) => (match.view === null ? null : { seat })),
      ]}
    />
  );
}

function Details({ match, terms, inputs, problem, blank }: Inspected & { blank: Blank }): VNode {
  const { options, turnSeconds, seedHash, seed, rematchId } = match;
  const moveIn = ({ type, seat, seq }: Input): { seat: number; seq: number } | null =>
    type === 'move' ? { seat: Number(seat), seq } : null;
  const columns = [...logColumns, ...blankColumn(blank, moveIn)];
  return (
    <>
      {problem && (
        <div class="callout warn">
          <p>
            <strong>This node cannot run the match’s rules.</strong> {problem}
          </p>
          {isLive(match) && <p>Install working rules for this game on every node, or abort the match.</p>}
        </div>
      )}
      <Facts
        facts={{
          Game: match.game,
          Status: <Status status={match.status} />,
          Code: match.code,
          Turn: match.turn,
          Deadline: match.pausedFor ? `Paused for ${match.pausedFor}` : <Time at={match.deadline} relative />,
          Ending: match.result?.reason ?? (match.abandoned && endings[match.abandoned.reason]),
          ...(match.roomId && { Room: <Link to={`rooms/${match.roomId}`}>{match.roomId}</Link> }),
          Rematch: rematchId && <Link to={`matches/${rematchId}`}>{rematchId}</Link>,
        }}
      />
      <Seats match={match} blank={blank} />
      <div class="columns">
        <Panel title="What a spectator sees">
          {match.view ? (
            <Members value={match.view} />
          ) : (
            <p class="muted">Nothing: {problem ? 'the rules give no view' : 'play has not begun'}.</p>
          )}
        </Panel>
        <Panel title="Terms">
          <Members value={{ options, turnSeconds, ...terms, seedHash, ...(seed && { seed }) }} />
        </Panel>
      </div>
      {!match.listed && !match.roomId && <Messages chatId={match.id} />}
      <h2>Log</h2>
      {isLive(match) && <p class="muted">The moves and the seed stay hidden until the match ends.</p>}
      {inputs[0]?.seq !== 0 && <p class="muted">These are the last {inputs.length} inputs.</p>}
      <Table label="Inputs" rows={inputs.toReversed()} rowKey={({ seq }) => seq} columns={columns} empty="None." />
    </>
  );
}

export function Inspection({ matchId }: { matchId: string }): VNode {
  const { call, notify } = useServices();
  const readsLogs = usePrivilege('logs');
  const readsAudit = usePrivilege('administrators');
  const inspected = useCommand('matches.inspect', { matchId }, { refreshMs: 3000 });

  async function abort(): Promise<void> {
    await call('matches.abort', { matchId }).finally(inspected.reload);
    notify('The match was aborted.');
  }

  async function blank(seat: number, seq?: number): Promise<void> {
    const { blanked } = await call('matches.blank', { matchId, seat, seq }).finally(inspected.reload);
    notify(blanked === 0 ? 'There was nothing to blank.' : `Blanked ${blanked} ${blanked === 1 ? 'move' : 'moves'}.`);
  }

  if (hasCode(inspected.error, 'match_not_found', 'invalid_input')) {
    return (
      <DeadEnd title="No such match">
        <Link to="matches">Search the matches</Link> for it. Old ones are deleted if <code>match.retentionDays</code> is
        set.
      </DeadEnd>
    );
  }
  return (
    <>
      <PageHeader title="Match" summary={<code>{matchId}</code>}>
        {readsLogs && (
          <Link class="button" to={`logs?match=${matchId}`}>
            Server logs
          </Link>
        )}
        {readsAudit && inspected.value?.match.abandoned?.reason === 'aborted' && (
          <Link class="button" to={`audit?about=${matchId}`}>
            Who aborted it
          </Link>
        )}
        {inspected.value && isLive(inspected.value.match) && (
          <ActionButton look="danger" run={abort} confirm={abortQuestion}>
            Abort
          </ActionButton>
        )}
      </PageHeader>
      <Loaded data={inspected}>{(value) => <Details {...value} blank={value.canBlank ? blank : null} />}</Loaded>
    </>
  );
}
