import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { SelectField, TextField } from '../kit/fields.tsx';
import { PageHeader } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import { type Column, Table } from '../kit/table.tsx';
import type { OutputOf } from '../session/session.ts';

type Summary = OutputOf<'language.list'>['languages'][number];

function countColumn(title: string, show: 'missing' | 'edited' | 'outdated'): Column<Summary> {
  return {
    title,
    kind: 'number',
    cell: (row) => (row[show] === 0 ? 0 : <Link to={`translations/${row.code}?show=${show}`}>{row[show]}</Link>),
  };
}

export function Languages(): VNode {
  const { call } = useServices();
  const list = useCommand('language.list', {});
  const [adding, setAdding] = useState(false);

  const columns: Column<Summary>[] = [
    {
      title: 'Language',
      kind: 'wide',
      cell: ({ code, name }) => (
        <Link to={`translations/${code}`}>
          <bdi lang={code}>{name}</bdi>
        </Link>
      ),
    },
    { title: 'Tag', cell: ({ code }) => <code>{code}</code> },
    { title: 'Translated', kind: 'number', cell: (row) => `${Math.floor(100 * (1 - row.missing / row.total))}%` },
    countColumn('Missing', 'missing'),
    countColumn('Edited', 'edited'),
    countColumn('Outdated', 'outdated'),
    {
      title: 'Actions',
      kind: 'actions',
      cell: ({ code, name, isShipped, edited }) =>
        isShipped ? (
          <span class="muted">Shipped</span>
        ) : (
          <ActionButton
            label={`Remove ${name}`}
            confirm={{
              title: `Remove ${name}?`,
              text: `Its translations (${edited}) are deleted with it. Export them first to keep a copy.`,
            }}
            run={() => call('language.remove', { code }).then(list.reload)}
          >
            Remove
          </ActionButton>
        ),
    },
  ];

  return (
    <>
      <PageHeader title="Translations" summary="Everything that players read. A change reaches their open pages.">
        <button type="button" class="button primary" onClick={() => setAdding(true)}>
          Add a language
        </button>
      </PageHeader>
      <Loaded data={list}>
        {({ languages }) => (
          <Table label="Languages" columns={columns} rows={languages} rowKey={({ code }) => code} empty="Add one." />
        )}
      </Loaded>
      {adding && <AddLanguage onClose={() => setAdding(false)} />}
    </>
  );
}

function AddLanguage({ onClose }: { onClose(): void }): VNode {
  const { call, router } = useServices();
  const [code, setCode] = useState('');
  const [name, setName] = useState('');
  const [direction, setDirection] = useState('');

  async function add(): Promise<void> {
    const added = await call('language.add', {
      code,
      name: name.trim() || undefined,
      direction: direction === 'ltr' || direction === 'rtl' ? direction : undefined,
    });
    router.go(`translations/${added.code}`);
  }

  return (
    <FormDialog title="Add a language" submit="Add" onSubmit={add} onClose={onClose}>
      <p>Players can choose it at once, and read a kindred language, or else English, wherever a message is missing.</p>
      <TextField label="Tag" hint="Such as de, ar or pt-BR." required maxLength={35} value={code} onChange={setCode} />
      <TextField
        label="Name"
        hint="Leave it empty for its usual name."
        maxLength={60}
        value={name}
        onChange={setName}
      />
      <SelectField
        label="Direction"
        any="As its script runs"
        options={[
          ['ltr', 'Left to right'],
          ['rtl', 'Right to left'],
        ]}
        value={direction}
        onChange={setDirection}
      />
    </FormDialog>
  );
}
