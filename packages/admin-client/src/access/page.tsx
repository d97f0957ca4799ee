import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { PageHeader } from '../kit/page.tsx';
import { usePrivilege } from '../kit/services.ts';
import { Invitations } from './invitations.tsx';
import { Rules } from './rules.tsx';

export function Page(): VNode {
  const access = useCommand('access.get', {});
  const mayInvite = usePrivilege('players');
  return (
    <>
      <PageHeader title="Access" summary="Who may play here, and who may make an account. A change applies at once." />
      <Loaded data={access}>{(stored) => <Rules stored={stored} reload={access.reload} />}</Loaded>
      {mayInvite && <Invitations />}
    </>
  );
}
