import { useAction } from '@parlour/client-kit/use-action.ts';
import type { MessageKey } from '@parlour/messages';
import type { Reaction } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import type { RoomProps } from '../table/room.ts';
import { namesOf } from '../table/standing.ts';
import { ErrorLine } from '../ui/notices.tsx';
import type { Reactions, Said } from './use-reactions.ts';
import './reactions.css';

type Preset = Reaction['reaction'];

const words: Readonly<Record<Preset, MessageKey>> = {
  hello: 'reaction.hello',
  good_luck: 'reaction.goodLuck',
  nice_move: 'reaction.niceMove',
  oops: 'reaction.oops',
  thanks: 'reaction.thanks',
  well_played: 'reaction.wellPlayed',
};

/** For the eye alone: the bar tells screen readers. */
export function Bubble({ said }: { said: Said }): VNode {
  const { t } = useTranslation();
  return (
    <span class="reaction-bubble" aria-hidden="true">
      {t(words[said.reaction])}
    </span>
  );
}

/** Sends reactions and mutes them, at a table where there is someone to talk to. */
export function ReactionBar({ match, client, said, muted, setMuted }: RoomProps & Reactions): VNode | null {
  const { t, rich, names } = useTranslation();
  const { error, run } = useAction();
  if (match.players.filter((player) => player?.kind !== 'bot').length < 2) return null;
  const send = (reaction: Preset): void => run(() => client.call('match.react', { matchId: match.id, reaction }));
  const mine = said.find(({ seat }) => seat === match.seat)?.reaction;
  const presets = match.seat === null || muted ? [] : (Object.keys(words) as Preset[]);

  return (
    <fieldset class="reactions" aria-label={t('reaction.title')}>
      {presets.map((preset) => (
        <button key={preset} type="button" data-said={preset === mine} onClick={() => send(preset)}>
          {t(words[preset])}
        </button>
      ))}
      <button key="mute" type="button" class="reactions-mute" onClick={() => setMuted(!muted)}>
        {t(muted ? 'reaction.unmute' : 'reaction.mute')}
      </button>
      <ErrorLine error={error} />
      <div class="visually-hidden" aria-live="polite">
        {said.map(({ key, seat, reaction }) => (
          <p key={key}>{rich('reaction.said', { name: names(namesOf(match, [seat])), words: t(words[reaction]) })}</p>
        ))}
      </div>
    </fieldset>
  );
}
