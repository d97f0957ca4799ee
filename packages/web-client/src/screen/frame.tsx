import { useStore } from '@parlour/client-kit/store.ts';
import type { MessageKey } from '@parlour/messages';
import type { ComponentChildren, VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { Emblem } from '../brand/emblem.tsx';
import { type Contest, formatName } from '../contest/names.ts';
import { GameIcon, useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { titleOf } from '../room/title.ts';
import { Corner } from './invitation.tsx';
import { useShow } from './show.ts';

interface FrameProps {
  readonly title: ComponentChildren;
  /** Words that lead up to the title. */
  readonly lead?: string;
  /** Its game and format are named over the title. Without one, the room is. */
  readonly contest?: Contest;
  readonly clock?: ComponentChildren;
  /** What to do now. It may name the `{host}`. */
  readonly say: MessageKey;
  /** For a stage that shows the code itself, or has none to show. */
  readonly noCorner?: boolean;
  readonly children: ComponentChildren;
}

/** What every stage has round it: a title, the code for latecomers, and a line that says what to do. */
export function Frame({ title, lead, contest, clock, say, noCorner = false, children }: FrameProps): VNode {
  const translator = useTranslation();
  const { t, rich } = translator;
  const { room, trouble, personOf } = useShow();
  const listing = useFindGame()(contest?.game ?? '');
  const about = contest
    ? [listing ? t(listing.name) : contest.game, t(formatName(contest.format, listing))]
    : [titleOf(room, translator)];
  const site = useStore(useServices().look).name && t('site.name');
  const isPaused = room.paused && contest?.status === 'playing';
  const host = <bdi>{personOf(room.hostId).name}</bdi>;

  return (
    <>
      <div class="screen-head">
        {contest ? <GameIcon listing={listing} /> : <Emblem />}
        <div class="screen-titles" aria-live="polite">
          <p>{[lead, ...about, site].filter((part) => part && part !== title).join(' · ')}</p>
          <h1>{title}</h1>
        </div>
        {!isPaused && clock}
        {!noCorner && <Corner />}
      </div>
      <div class="screen-stage">
        {children}
        {isPaused && (
          <div class="screen-pause">
            <p class="table-top">
              <svg viewBox="0 0 10 10" aria-hidden="true">
                <path d="M1.5 1h2.5v8H1.5zM6 1h2.5v8H6z" />
              </svg>
              {t('screen.paused')}
            </p>
          </div>
        )}
      </div>
      <p class="screen-say" role="status" data-trouble={trouble !== null}>
        {trouble ?? rich(isPaused ? 'screen.say.paused' : say, { host })}
      </p>
    </>
  );
}
