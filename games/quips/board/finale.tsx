import { Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { Feathers, Parrot } from './art.tsx';
import { Heading, Speech, type Table, Words, wordPrompt } from './parts.tsx';
import { placesOf } from './scores.tsx';

export function Highlights({ host }: { host: Table }): VNode {
  const { view, names, locale, t } = host;
  useSound(host, view.highlights.length > 0 ? 'start' : 'sad');
  return (
    <Stage heading={<Heading host={host} title={t('end.highlights')} clock="calm" />}>
      {view.highlights.length === 0 && <Speech mood="unmoved">{t('end.noHighlights')}</Speech>}
      <ul class="quips-highlights">
        {view.highlights.map((best, place) => (
          <li key={best.id} style={{ '--place': place * 8 }}>
            <p dir="auto">{wordPrompt(best, locale)}</p>
            <p class="quips-bubble">
              <Words text={best.text} />
              <small>
                <span>{names[best.seat]}</span> {t('reveal.votes', { votes: best.votes })}
              </small>
            </p>
          </li>
        ))}
      </ul>
    </Stage>
  );
}

export function ending(host: Table): string {
  const { result, names, locale, t } = host;
  if (!result) return t('end.abandoned');
  const winners = placesOf(host).filter(({ rank }) => rank === 1);
  if (winners.length === names.length) return t('end.draw');
  if (winners.length > 3) return t('end.many', { count: winners.length });
  const list = new Intl.ListFormat(locale).format(winners.map(({ seat }) => names[seat] ?? ''));
  return t('end.winners', { names: list, count: winners.length });
}

export function Finale({ host }: { host: Table }): VNode {
  const { seat, names, result, locale, t } = host;
  const places = placesOf(host);
  const own = result && places.find((place) => place.seat === seat);
  const isWon = result !== null && places.some(({ rank }) => rank > 1);
  const note = own && (
    <p class="quips-note">
      <strong>{t('say.place', { rank: own.rank, score: own.score })}</strong>
    </p>
  );
  return (
    <Stage heading={<Heading host={host} title={ending(host)} />} controls={note} class="quips-finale">
      <ol class="quips-podium">
        {places.slice(0, 3).map((place, index) => (
          <li key={place.seat} data-rank={place.rank}>
            {index === 0 && <Parrot mood={isWon ? 'laughing' : 'unmoved'} />}
            <span class="quips-podium-name">{names[place.seat]}</span>
            <p class="quips-podium-step">
              <b>{place.rank}</b> {place.score.toLocaleString(locale)}
            </p>
          </li>
        ))}
      </ol>
      {isWon && <Feathers />}
    </Stage>
  );
}
