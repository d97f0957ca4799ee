// The end: the favourites, and every chain.
import { Countdown, Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { Chain, ShownPage } from '../schemas.ts';
import { Scene } from './art.tsx';
import { Frame, Heading, SignedSheet, type Table } from './parts.tsx';
import { savePicture } from './save-picture.ts';

/** The most loved. If there are too few, drawings make up the number. */
function favouritesOf(album: readonly Chain[]): ShownPage[] {
  const merit = ({ hearts, content }: ShownPage): number => 2 * hearts.length + Number('drawing' in content);
  const pages = album.flat().filter((page) => merit(page) > 0 && !('takenDown' in page.content));
  return pages.sort((one, other) => merit(other) - merit(one)).slice(0, 3);
}

export function Album({ host }: { host: Table }): VNode {
  const { view, names, form, over, replay, t } = host;
  const isWhole = view.phase === 'album';
  const favourites = isWhole ? favouritesOf(view.album) : [];
  const isLoved = favourites.some(({ hearts }) => hearts.length > 0);
  useSound(host, isWhole && !over ? 'fanfare' : null);

  const unfinished = replay ? t('round.number', { round: view.round, rounds: view.rounds }) : t('album.cutShort');
  const heading = (
    <>
      <Heading host={host} above={isWhole ? t('album.end') : undefined}>
        {isWhole ? t(isLoved ? 'album.favourites' : 'album.title') : unfinished}
      </Heading>
      <Countdown host={host} calm />
    </>
  );
  const where = form === 'screen' && isWhole && <p class="consequences-note">{t('album.where')}</p>;
  return (
    <Stage class="consequences" heading={heading} controls={where}>
      {view.album.length === 0 && (
        <div class="consequences-frame">
          <Scene task="write" />
        </div>
      )}
      {favourites.length > 0 && (
        <div class="consequences-favourites" data-alone={form === 'screen'}>
          {favourites.map((page) => (
            <Frame key={page.id} content={page.content}>
              <SignedSheet host={host} page={page} />
            </Frame>
          ))}
        </div>
      )}
      {form === 'phone' &&
        view.album.map((chain) => {
          const { id, seat } = chain[0] as ShownPage;
          const title = t('show.title', { name: names[seat] ?? '' });
          return (
            <div key={id} class="consequences-chain">
              <h3 id={`consequences-${id}`}>{title}</h3>
              <button
                type="button"
                class="button"
                aria-describedby={`consequences-${id}`}
                onClick={() => savePicture(chain, host)}
              >
                {t('album.save')}
              </button>
              <ol>
                {chain.map((page) => (
                  <li key={page.id}>
                    <SignedSheet host={host} page={page} />
                  </li>
                ))}
              </ol>
            </div>
          );
        })}
    </Stage>
  );
}
