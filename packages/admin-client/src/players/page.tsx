import type { VNode } from 'preact';
import type { PageProps } from '../kit/page.tsx';
import { ProfilePage } from './profile.tsx';
import { Search } from './search.tsx';

export function Page({ path }: PageProps): VNode {
  const [playerId, view = ''] = path.split('/');
  return playerId ? <ProfilePage key={playerId} playerId={playerId} view={view} /> : <Search />;
}
