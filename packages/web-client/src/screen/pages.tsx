import type { VNode } from 'preact';
import { placesOf } from '../contest/places.ts';
import { Standings } from '../contest/standings.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { useShow } from './show.ts';
import { usePage } from './timing.ts';
import './pages.css';

const mostRows = 12;

/** Every place in turn, so that everyone finds their own. */
export function PagedStandings({ of, columns }: { of: 'contest' | 'evening'; columns: number }): VNode {
  const { room } = useShow();
  const { length } = placesOf({ room, of });
  const pages = Math.ceil(length / (columns * mostRows));
  const rows = Math.ceil(length / (columns * pages));
  const page = usePage(pages);
  const starts = Array.from({ length: columns }, (_, column) => (page * columns + column) * rows);
  return (
    <div class="screen-pages">
      <div key={page} class="screen-columns" style={{ '--rows': rows, '--columns': columns }}>
        {starts.map((from) => (
          <Standings key={from} room={room} of={of} from={from} most={rows} />
        ))}
      </div>
      <PageNumber page={page} pages={pages} />
    </div>
  );
}

export function PageNumber({ page, pages }: { page: number; pages: number }): VNode | null {
  const { t } = useTranslation();
  return pages > 1 ? <p class="screen-page-number">{t('screen.page', { page: page + 1, pages })}</p> : null;
}
