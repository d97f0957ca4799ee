import type { VNode } from 'preact';
import { Table } from '../kit/table.tsx';
import { formatValue, type Value } from './values.ts';

export interface Edit {
  readonly name: string;
  readonly previous: Value;
  readonly value: Value;
}

export function EditTable({ edits }: { edits: readonly Edit[] }): VNode {
  return (
    <Table
      label="What will change"
      rows={edits}
      rowKey={({ name }) => name}
      empty="Nothing would change."
      columns={[
        { title: 'Constant', cell: ({ name }) => <code>{name}</code> },
        { title: 'Now', kind: 'number', cell: ({ previous }) => formatValue(previous) },
        { title: 'New', kind: 'number', cell: ({ value }) => <strong>{formatValue(value)}</strong> },
      ]}
    />
  );
}
