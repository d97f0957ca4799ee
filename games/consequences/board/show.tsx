// The chains, a page at a time.
import { Countdown, Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { ConsequencesView, ShownPage } from '../schemas.ts';
import { Arrow, HeartIcon } from './art.tsx';
import { Frame, Heading, SignedSheet, type Table } from './parts.tsx';
import { savePicture } from './save-picture.ts';

export function Show({ host, show }: { host: Table; show: NonNullable<ConsequencesView['show']> }): VNode {
  const { view, names, seat, turn, canMove, send, t } = host;
  const { pages, number, chains, length } = show;
  const [first, latest] = [pages[0], pages.at(-1)] as [ShownPage, ShownPage];
  const isRecap = view.phase === 'recap';
  const pair = [...new Set([isRecap ? first : (pages.at(-2) ?? first), latest])];
  useSound(host, isRecap ? 'fanfare' : pages.length === 1 ? 'start' : 'reveal', latest.id);

  const heading = (
    <>
      <Heading key={isRecap} host={host} above={t('show.number', { number, chains })}>
        {isRecap ? t('show.recap') : t('show.title', { name: names[first.seat] ?? '' })}
      </Heading>
      <span class="consequences-links" role="img" aria-label={t('show.page', { page: pages.length, length })}>
        {Array.from({ length }, (_, place) => (
          <i key={place} data-shown={place < pages.length} />
        ))}
      </span>
      <Countdown host={host} calm />
    </>
  );
  const controls = host.form === 'phone' && !host.replay && (
    <div class="consequences-buttons">
      {isRecap && (
        <button type="button" class="button" onClick={() => savePicture(pages, host)}>
          {t('album.save')}
        </button>
      )}
      {canMove && !isRecap && <Love host={host} page={latest} />}
      {canMove && first.seat === seat && (
        <button type="button" class="button brass" onClick={() => send({ next: turn })}>
          {t('show.next')}
        </button>
      )}
    </div>
  );
  return (
    <Stage class="consequences consequences-show" heading={heading} controls={controls}>
      <div class="consequences-pair" data-recap={isRecap}>
        {pair.flatMap((page, place) => [
          place > 0 && <Arrow key={`to ${page.id} ${isRecap}`} />,
          <Frame key={page.id} content={page.content}>
            <SignedSheet host={host} page={page} />
          </Frame>,
        ])}
      </div>
    </Stage>
  );
}

function Love({ host: { seat, pending, send, t }, page }: { host: Table; page: ShownPage }): VNode {
  const isOwn = page.seat === seat;
  const isLoved =
    page.hearts.some((each) => each === seat) || pending.some((move) => 'heart' in move && move.heart === page.id);
  return (
    <button
      type="button"
      class="button consequences-love"
      data-loved={isLoved}
      aria-disabled={isOwn || isLoved}
      onClick={() => isOwn || isLoved || send({ heart: page.id })}
    >
      <HeartIcon />
      {t(isOwn ? 'show.own' : isLoved ? 'show.loved' : 'show.love')}
    </button>
  );
}
