import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { Loaded, useCommand } from '../kit/data.tsx';
import { formatDuration } from '../kit/formats.ts';
import { DeadEnd, Facts, PageHeader, Tabs } from '../kit/page.tsx';
import { Time } from '../kit/time.tsx';
import { ReportList } from '../reports/list.tsx';
import { Actions } from './actions.tsx';
import { ConditionBadge, conditions, PlayerLink, type Profile } from './labels.tsx';
import { History, Matches } from './records.tsx';

function Summary({ player }: { player: Profile }): VNode {
  const { standing, reason, until, beforeBan, creditMs, owner, bots } = player;
  return (
    <>
      {standing === 'banned' && (
        <p class="callout bad">
          Banned{' '}
          {until === null ? (
            'with no end'
          ) : (
            <>
              until <Time at={until} />
            </>
          )}
          : <bdi>{reason}</bdi>
        </p>
      )}
      <Facts
        facts={{
          State: <ConditionBadge of={standing} />,
          ...(beforeBan && { 'After the ban': conditions[beforeBan].text }),
          Kind: player.kind.replace('_', ' '),
          ...(owner && {
            Owner: (
              <>
                <PlayerLink player={owner} /> <ConditionBadge of={owner.state} />
              </>
            ),
          }),
          ...(bots && {
            Bots: bots.map((bot) => (
              <div key={bot.id}>
                <PlayerLink player={bot} />
              </div>
            )),
          }),
          Address: player.email,
          'Vacation credit': creditMs === null ? null : formatDuration(creditMs),
          'Last seen': <Time at={player.lastSeenAt} relative />,
          'First seen': <Time at={player.createdAt} />,
        }}
      />
    </>
  );
}

export function ProfilePage({ playerId, view }: { playerId: string; view: string }): VNode {
  const profile = useCommand('player.get', { playerId }, { refreshMs: 10_000 });
  const here = `players/${playerId}`;

  if (hasCode(profile.error, 'player_not_found', 'invalid_input')) {
    return (
      <DeadEnd title="No such player">
        They may have erased their account. <Link to="players">Search the players</Link>.
      </DeadEnd>
    );
  }
  return (
    <>
      <PageHeader title={profile.value?.name ?? 'Player'} summary={<code>{playerId}</code>} />
      <Loaded data={profile}>
        {(player) => (
          <>
            <Summary player={player} />
            <Actions player={player} onDone={profile.reload} />
            <Tabs
              tabs={[
                { to: here, title: 'History' },
                { to: `${here}/matches`, title: 'Matches' },
                { to: `${here}/reports`, title: 'Reports about them' },
              ]}
            />
            {view === '' && <History key={[player.standing, player.reason, player.until].join()} playerId={playerId} />}
            {view === 'matches' && <Matches playerId={playerId} />}
            {view === 'reports' && <ReportList filter={{ playerId }} empty="Nobody has reported this player." />}
          </>
        )}
      </Loaded>
    </>
  );
}
