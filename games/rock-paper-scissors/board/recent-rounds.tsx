import type { Host } from 'parlour/board';
import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import type { GestureView, Round } from '../schemas.ts';
import { Emblem, Picture } from './pictures.tsx';
import './recent-rounds.css';

/** One fewer than a view holds, so that the table stays full while the chant hides the newest. */
const columns = 5;

export function RecentRounds({ view, names, t }: Host<GestureView>): VNode {
  const rounds = view.recentRounds.slice(-columns);
  const numbers = Array.from({ length: columns }, (_, column) => view.round - rounds.length + column + 1);

  return (
    <div class="gesture-recent">
      <table>
        <caption>{t('gestures.recent')}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t('gestures.player')}</span>
            </th>
            {numbers.map((round) => (
              <th key={round} scope="col" aria-label={t('gestures.round', { round })}>
                {round}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...view.scores.keys()].map((seat) => (
            <tr key={seat} data-colour={seat}>
              <th scope="row">
                <Emblem seat={seat} />
                <span class="visually-hidden">{names[seat]}</span>
              </th>
              {numbers.map((number, column) => (
                <td key={number}>
                  <Throw round={rounds[column]} seat={seat} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Throw({ round, seat }: { round: Round | undefined; seat: number }): VNode {
  const { t } = usePage();
  const gesture = round?.gestures[seat];
  if (!gesture) return <span class="gesture-chip" />;
  const points = round.points[seat] ?? 0;
  const label = t('gestures.result', { gesture: t('gestures.gesture', { gesture }), points });
  return (
    <span class="gesture-chip" role="img" aria-label={label} title={label} data-points={points}>
      <Picture pose={gesture} />
    </span>
  );
}
