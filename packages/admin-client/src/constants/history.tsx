import { hasCode } from '@parlour/client-kit/has-code.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { SelectField } from '../kit/fields.tsx';
import { FilterBar, Pager, useFilters } from '../kit/filters.tsx';
import { useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';
import { type Constant, formatValue, type Value } from './values.ts';

type Change = OutputOf<'constants.history'>['changes'][number];

interface HistoryProps {
  readonly constants: readonly Constant[];
  onChange(): void;
}

function describe(value: Value | null): string {
  return value === null ? 'default' : formatValue(value);
}

function RevertButton({ change, onChange }: { change: Change; onChange(): void }): VNode {
  const { call, notify } = useServices();
  const returns = change.edits.map(({ name, previous }) => `${name} goes back to ${describe(previous)}.`);

  async function revert(): Promise<void> {
    try {
      await call('constants.revert', { changeId: change.id });
    } catch (error) {
      if (!hasCode(error, 'changed_meanwhile')) throw error;
      throw new Error('A later change stands in the way. Revert that first, or edit the values.');
    } finally {
      onChange();
    }
    notify('Reverted.');
  }

  return (
    <ActionButton
      run={revert}
      label={`Revert change ${change.id}`}
      confirm={{ title: `Revert change ${change.id}?`, text: returns.join(' ') }}
    >
      Revert
    </ActionButton>
  );
}

export function History({ constants, onChange }: HistoryProps): VNode {
  const [{ name, after }, setFilters] = useFilters('name');
  const history = useCommand('constants.history', { name, after: after ? Number(after) : undefined });
  const latestChange = Math.max(...constants.map(({ version }) => version));
  useEffect(history.reload, [latestChange]);

  const columns: Column<Change>[] = [
    { title: 'Change', cell: ({ id }) => id },
    { title: 'When', cell: ({ changedAt }) => <Time at={changedAt} /> },
    { title: 'Who', cell: ({ changedBy }) => changedBy },
    {
      title: 'What',
      kind: 'wide',
      cell: ({ edits }) =>
        edits.map((edit) => (
          <p key={edit.name}>
            <code>{edit.name}</code> {describe(edit.previous)} → <strong>{describe(edit.value)}</strong>
          </p>
        )),
    },
    { title: 'Actions', kind: 'actions', cell: (change) => <RevertButton change={change} onChange={onChange} /> },
  ];

  return (
    <>
      <FilterBar>
        <SelectField
          label="Constant"
          any="All"
          options={constants.map((constant) => constant.name)}
          value={name}
          onChange={(chosen) => setFilters({ name: chosen })}
        />
      </FilterBar>
      <Loaded data={history}>
        {({ changes, next }) => (
          <>
            <Table
              label="Changes"
              rows={changes}
              rowKey={({ id }) => id}
              columns={columns}
              empty="No change yet. Edit one under Values."
            />
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
