import { Link } from '@parlour/client-kit/link.tsx';
import type { SiteStatus } from '@parlour/protocol';
import type { VNode } from 'preact';
import { usePrivilege } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';

/** Whether people can play now, and the way to change that. */
export function SiteState({ site }: { site: SiteStatus }): VNode {
  const operates = usePrivilege('operations');
  const { maintenance, notice } = site;
  return (
    <div class={maintenance ? 'callout bad row' : 'callout row'} role="status">
      <p>
        {maintenance ? (
          <>
            <strong>Under maintenance</strong>, begun <Time at={maintenance.since} relative />:{' '}
            <bdi>{maintenance.message}</bdi>
          </>
        ) : (
          'The site is open for play.'
        )}
        {notice && (
          <>
            {' '}
            Players see the notice “<bdi>{notice.text}</bdi>”.
          </>
        )}
      </p>
      {operates && <Link to="operations">{maintenance ? 'End maintenance' : 'Maintenance and notices'}</Link>}
    </div>
  );
}
