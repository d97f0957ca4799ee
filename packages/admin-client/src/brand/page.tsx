import type { PageName } from '@parlour/protocol';
import type { VNode } from 'preact';
import { DeadEnd, PageHeader, type PageProps, Tabs } from '../kit/page.tsx';
import { LookEditor } from './look-editor.tsx';
import { PageEditor } from './page-editor.tsx';
import './brand.css';

const pages: readonly { name: PageName; title: string }[] = [
  { name: 'privacy', title: 'Privacy' },
  { name: 'terms', title: 'Terms' },
  { name: 'contact', title: 'Contact' },
];
const tabs = [
  { to: 'branding', title: 'Look' },
  ...pages.map(({ name, title }) => ({ to: `branding/${name}`, title })),
];

export function Page({ path }: PageProps): VNode {
  const page = pages.find(({ name }) => name === path);
  if (path !== '' && !page) return <DeadEnd title="No such page">Choose Branding in the menu.</DeadEnd>;
  return (
    <>
      <PageHeader
        title="Branding"
        summary="The site’s name, logo and colour, and the pages that its footer links to."
      />
      <Tabs tabs={tabs} />
      {page ? <PageEditor key={page.name} {...page} /> : <LookEditor />}
    </>
  );
}
