import { Stage, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Revealed } from '../schemas.ts';
import { Feathers, Rosette } from './art.tsx';
import { Heading, Speech, type Table, Words, wordPrompt } from './parts.tsx';

/** How long a room has to read an answer and laugh, before it learns whose it is. */
export const suspenseMs = 2500;

const consolations = ['reveal.noVotes1', 'reveal.noVotes2', 'reveal.noVotes3', 'reveal.noVotes4', 'reveal.noVotes5'];
const mostVotersNamed = 5;

export function Reveal({ host }: { host: Table }): VNode {
  const { view, seat, locale, t } = host;
  const latest = view.revealed.at(-1);
  const isSpotlight = view.step === 'spotlight';
  const own = (isSpotlight ? view.revealed.slice(0, -1) : view.revealed).find((answer) => answer.seat === seat);
  const note = (
    <p class="quips-note">
      {own && <strong>{t('reveal.own', { votes: own.votes, points: own.points })}</strong>}
      <span>{t('reveal.toCome', { count: view.toCome })}</span>
    </p>
  );
  return (
    <Stage heading={<Heading host={host} title={wordPrompt(view, locale)} />} controls={note}>
      {isSpotlight && latest ? <Spotlight key={latest.id} host={host} answer={latest} /> : <RollCall host={host} />}
    </Stage>
  );
}

/** Whether the author may be shown yet. It goes by the server's time, so that a slow phone keeps step with the screen. */
function useSuspense({ deadline, seconds, replay, now }: Table): boolean {
  const turnMs = (seconds ?? 0) * 1000;
  const leftMs = replay || deadline === null ? 0 : deadline - turnMs + Math.min(suspenseMs, turnMs / 2) - now();
  const [isOut, setOut] = useState(leftMs <= 0);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setOut(true), leftMs);
    return () => clearTimeout(timer);
  }, []);
  return isOut;
}

function Spotlight({ host, answer }: { host: Table; answer: Revealed }): VNode {
  const { view, names, replay, locale, t } = host;
  const { text, seat, votes, voters, points } = answer;
  const isOut = useSuspense(host);
  const isBest = view.toCome === 0 && votes > 0;
  useSound(host, !isOut ? 'drumroll' : isBest ? 'fanfare' : votes > 0 ? 'reveal' : 'sad');

  function remark(): string {
    if (votes === 0) return t(consolations[(view.round * 2 + view.toCome) % consolations.length] ?? '');
    if (isBest && view.revealed.at(-2)?.votes === votes) return t('reveal.joint');
    if (isBest) return votes > 2 && votes === view.playing.length - 1 ? t('reveal.sweep') : t('reveal.best');
    if (voters.length === 0 || (votes > mostVotersNamed && !replay)) return t('reveal.crowd');
    return t('reveal.voters', { names: new Intl.ListFormat(locale).format(voters.map((voter) => names[voter] ?? '')) });
  }

  return (
    <div class="quips-spotlight" data-best={isOut && isBest}>
      <Speech mood={!isOut ? 'thinking' : votes > 0 ? 'laughing' : 'unmoved'}>
        <Words text={text} />
      </Speech>
      <div class="quips-verdict" data-out={isOut}>
        {isOut && isBest && <Rosette />}
        <p class="quips-author">{names[seat]}</p>
        <p class="quips-votes">
          <span aria-hidden="true">
            {Array.from({ length: votes }, (_, place) => (
              <i key={place} class="quips-coin" style={{ '--place': place }} />
            ))}
          </span>
          {t('reveal.votes', { votes })}
          {points > 0 && <strong>{t('reveal.points', { points })}</strong>}
        </p>
        <p class="quips-remark">{remark()}</p>
      </div>
      {isOut && isBest && <Feathers />}
    </div>
  );
}

/** A large table's other answers arrive quickly. Each keeps its place on the wall until the wall has come round again. */
function RollCall({ host }: { host: Table }): VNode {
  const { view, names, form, t } = host;
  const places = form === 'screen' ? 6 : 3;
  const recent = [...view.revealed.entries()]
    .slice(-places)
    .sort(([one], [other]) => (one % places) - (other % places));
  return (
    <ul class="quips-wall quips-roll-call">
      {recent.map(([, { id, text, seat, votes }]) => (
        <li key={id} class="quips-bubble">
          <Words text={text} />
          <small>
            <span>{names[seat]}</span> {t('reveal.votes', { votes })}
          </small>
        </li>
      ))}
    </ul>
  );
}
