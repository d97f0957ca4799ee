import { download } from '@parlour/client-kit/download.ts';
import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Loaded, useCommand } from '../kit/data.tsx';
import { DeadEnd, PageHeader, type PageProps, Tabs } from '../kit/page.tsx';
import { useServices } from '../kit/services.ts';
import './constants.css';
import { Editor } from './editor.tsx';
import { History } from './history.tsx';
import { ImportButton } from './import-button.tsx';
import { ConstantsSaveBar } from './save-bar.tsx';

const tabs = [
  { to: 'constants', title: 'Values' },
  { to: 'constants/history', title: 'History' },
];

export function Page({ path }: PageProps): VNode {
  const { call } = useServices();
  const list = useCommand('constants.list', {}, { refreshMs: 10_000 });

  async function exportFile(): Promise<void> {
    download('parlour-constants.json', (await call('constants.export', {})).text, 'application/json');
  }

  if (path !== '' && path !== 'history') return <DeadEnd title="No such page">Choose Constants in the menu.</DeadEnd>;
  return (
    <>
      <PageHeader title="Constants" summary="A change applies at once. Running matches keep the rules they began with.">
        <ActionButton run={exportFile}>Export</ActionButton>
        <ImportButton onChange={list.reload} />
      </PageHeader>
      <Tabs tabs={tabs} />
      <Loaded data={list}>
        {({ constants }) => (
          <>
            {path === '' ? <Editor constants={constants} /> : <History constants={constants} onChange={list.reload} />}
            <ConstantsSaveBar constants={constants} onChange={list.reload} />
          </>
        )}
      </Loaded>
    </>
  );
}
