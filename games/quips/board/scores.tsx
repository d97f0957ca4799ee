import { Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { Heading, Speech, type Table } from './parts.tsx';

interface Place {
  readonly seat: number;
  readonly rank: number;
  readonly score: number;
}

/** The best first. A result also knows who left. */
export function placesOf({ view: { scores }, result }: Table): Place[] {
  return scores
    .map((score, seat) => ({
      seat,
      score,
      rank: result?.ranks[seat] ?? 1 + scores.filter((other) => other > score).length,
    }))
    .sort((one, other) => one.rank - other.rank);
}

/** What the parrot makes of the scores after a round. */
function commentOn(host: Table): string {
  const { view, names, t } = host;
  const [first, second] = placesOf(host);
  if (view.revealed.length === 0) return t('scores.silence');
  if (!first || !second || first.score === second.score) return t('scores.level');
  const values = { name: names[first.seat] ?? '', points: first.score - second.score };
  const before = view.scores.map((score, seat) => score - gainOf(host, seat));
  const wasAhead = before.every((score, seat) => seat === first.seat || score < (before[first.seat] ?? 0));
  return wasAhead ? t('scores.stillLeads', values) : t('scores.takesLead', values);
}

function gainOf({ view }: Table, seat: number): number {
  return view.revealed.find((answer) => answer.seat === seat)?.points ?? 0;
}

/** The leaders, and the viewer wherever they are. */
export function Scores({ host }: { host: Table }): VNode {
  const { view, seat, names, form, locale, t } = host;
  const most = form === 'screen' ? 6 : 5;
  const top = Math.max(...view.scores, 1);
  useSound(host, 'start');

  return (
    <Stage heading={<Heading host={host} title={t('scores.title')} clock="calm" />}>
      <div class="quips-tally">
        <Speech mood={view.revealed.length === 0 ? 'unmoved' : 'laughing'}>
          <bdi>{commentOn(host)}</bdi>
        </Speech>
        <ol class="quips-scores">
          {placesOf(host)
            .filter((place, index) => index < most || place.seat === seat)
            .map((place, index) => {
              const gain = gainOf(host, place.seat);
              const style = { '--place': index, '--share': place.score / top, '--before': (place.score - gain) / top };
              return (
                <li key={place.seat} style={style} data-own={place.seat === seat}>
                  <b>{place.rank}</b>
                  <span>{names[place.seat]}</span>
                  {gain > 0 && <small>{t('reveal.points', { points: gain })}</small>}
                  <strong>{place.score.toLocaleString(locale)}</strong>
                </li>
              );
            })}
        </ol>
      </div>
    </Stage>
  );
}
