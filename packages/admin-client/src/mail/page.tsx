import type { VNode } from 'preact';
import { DeadEnd, PageHeader, type PageProps, Tabs } from '../kit/page.tsx';
import { Queue } from './queue.tsx';
import { SendTest } from './send-test.tsx';
import { Templates } from './templates.tsx';

const tabs = [
  { to: 'mail', title: 'Queue' },
  { to: 'mail/templates', title: 'Templates' },
];

export function Page({ path }: PageProps): VNode {
  if (path !== '' && path !== 'templates') return <DeadEnd title="No such page">Choose Mail in the menu.</DeadEnd>;
  return (
    <>
      <PageHeader title="Mail" summary="What was sent, what is waiting, and how it reads.">
        {path === '' && <SendTest label="Send a test" />}
      </PageHeader>
      <Tabs tabs={tabs} />
      {path === '' ? <Queue /> : <Templates />}
    </>
  );
}
