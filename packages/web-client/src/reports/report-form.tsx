import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Match, Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { PlayerName } from '../accounts/player-name.tsx';
import { PageError } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { ErrorLine } from '../ui/notices.tsx';

interface ReportFormProps {
  readonly client: PlayerClient;
  readonly matchId: string | null;
  readonly subjectId: string | null;
  onFiled(): void;
}

function othersAt({ players, seat }: Match): Player[] {
  return players.flatMap((player, other) => (player?.name && player.kind !== 'bot' && other !== seat ? [player] : []));
}

export function ReportForm({ client, matchId, subjectId, onFiled }: ReportFormProps): VNode {
  const { t } = useTranslation();
  const id = useId();
  const table = useLoad(async () => (matchId ? client.call('match.get', { matchId }) : null), [client, matchId]);
  const match = table.state === 'ready' ? table.value : null;
  const profile = useLoad(
    async () => (subjectId ? client.call('profile.get', { playerId: subjectId }) : null),
    [client, subjectId],
  );
  const subject = profile.state === 'ready' ? profile.value?.player : undefined;
  const others = subject ? [subject] : match ? othersAt(match) : [];
  const [playerId, setPlayerId] = useState(subjectId ?? undefined);
  const [text, setText] = useState('');
  const [sent, setSent] = useState(false);
  const filing = useAction();

  async function file(): Promise<void> {
    setSent(false);
    if (text.trim() === '') throw new PageError('report.missing');
    await client.call('report.file', { text, playerId, matchId: match?.id }).catch((error: unknown) => {
      throw hasCode(error, 'rate_limited') ? new PageError('report.tooMany') : error;
    });
    setText('');
    setSent(true);
    onFiled();
  }

  function submit(event: Event): void {
    event.preventDefault();
    filing.run(file);
  }

  return (
    <form class="card" onSubmit={submit}>
      <Heading>{t('report.title')}</Heading>
      {!matchId && !subjectId && <p class="muted">{t('report.lead')}</p>}
      {table.state === 'failed' && <ErrorLine error={table.error} />}
      {profile.state === 'failed' && <ErrorLine error={profile.error} />}
      {others.length > 0 && (
        <fieldset class="report-subjects">
          <legend>{t('report.about')}</legend>
          {[...others, undefined].map((player) => (
            <label key={player?.id ?? ''}>
              <input
                type="radio"
                name={id}
                required
                defaultChecked={player?.id === subjectId}
                onChange={() => setPlayerId(player?.id)}
              />
              {player ? <PlayerName player={player} /> : t('report.bug')}
            </label>
          ))}
        </fieldset>
      )}
      <div class="field">
        <label for={id}>{t('report.text')}</label>
        <textarea
          id={id}
          dir="auto"
          rows={5}
          maxLength={2000}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      <button type="submit" class="button primary" aria-disabled={filing.busy}>
        {t('report.send')}
      </button>
      <ErrorLine error={filing.error} />
      <p class="report-sent" role="status">
        {sent && t('report.sent')}
      </p>
      {match && (
        <Link to={`m/${match.id}`} class="button">
          {t('report.back')}
        </Link>
      )}
    </form>
  );
}
