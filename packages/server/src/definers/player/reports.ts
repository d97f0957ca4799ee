import type { PlayerIdentity } from '../../services/accounts/index.ts';
import type { Reports } from '../../services/reports/index.ts';
import type { Handlers } from '../../session/definer.ts';

type Name = 'report.file' | 'report.list';

export function reportHandlers({ reports }: { reports: Reports }): Pick<Handlers<'player', PlayerIdentity>, Name> {
  return {
    'report.file': (report, { identity }) => reports.file(identity.playerId, report),
    'report.list': (page, { identity }) => reports.listOwn(identity.playerId, page),
  };
}
