import type { VNode } from 'preact';
import type { PageProps } from '../kit/page.tsx';
import { Inspection } from './inspection.tsx';
import { Search } from './search.tsx';

export function Page({ path }: PageProps): VNode {
  return path === '' ? <Search /> : <Inspection roomId={path} />;
}
