import type { VNode } from 'preact';
import { Bracket, branchesOf } from '../contest/bracket.tsx';
import { type Contest, roundName } from '../contest/names.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Clock } from './clock.tsx';
import { Frame } from './frame.tsx';
import { PagedStandings, PageNumber } from './pages.tsx';
import { useShow } from './show.ts';
import { usePage } from './timing.ts';

/** Between two rounds: how things stand, and when they go on. */
export function Between({ contest }: { contest: Contest }): VNode {
  const { t } = useTranslation();
  const at = contest.nextRound?.at ?? null;
  const columns = Math.min(Math.ceil(contest.standings.length / 8), 3);
  return (
    <Frame
      contest={contest}
      lead={t('screen.upNext')}
      title={roundName(contest, contest.round + 1, t)}
      clock={at !== null && <Clock until={at} label={t('screen.startsIn')} main />}
      say={at === null ? 'screen.say.hostStarts' : 'screen.say.ready'}
    >
      {contest.bracket ? <PagedBracket contest={contest} /> : <PagedStandings of="contest" columns={columns} />}
    </Frame>
  );
}

function PagedBracket({ contest }: { contest: Contest }): VNode {
  const { room } = useShow();
  const { round, bracket = [] } = contest;
  // The round just played is shown if it fits, and so are earlier ones while their names stay large.
  const played = branchesOf(contest, Math.min(round, bracket.findIndex((ties) => ties.length <= 8) + 1));
  const branches = played.length === 1 ? played : branchesOf(contest, round + 1);
  const page = usePage(branches.length);
  const branch = branches[page];
  return (
    <div class="screen-pages" data-ties={branch?.count}>
      <Bracket key={page} room={room} branch={branch} mirrored />
      <PageNumber page={page} pages={branches.length} />
    </div>
  );
}
