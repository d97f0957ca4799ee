import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EmpiresMove } from '../schemas.ts';
import { friendsOf, largestAlliance, refuseAlliance } from '../sides.ts';
import { at } from '../state.ts';
import { limits } from '../terms.ts';
import { colourOf } from './colours.ts';
import type { Ruler } from './host.ts';
import { Emblem } from './icons.tsx';
import { listNames, nameOf } from './words.ts';
import './allies.css';
import './rows.css';

/** Offers, the alliance and its talk. */
export function Allies({ ruler }: { ruler: Ruler }): VNode {
  const { view, seat, you, t } = ruler;
  const allies = friendsOf(view, seat).filter((friend) => friend !== seat);
  const hasOffered = (other: number): number => Number(you.offersReceived.includes(other));
  const open = [...view.empires.keys()]
    .filter((other) => !ruler.over && refuseAlliance(view, seat, other) === null)
    .sort((a, b) => hasOffered(b) - hasOffered(a));
  const most = largestAlliance(view);
  return (
    <>
      {allies.length > 0 ? (
        <h2>{t('allies.with', { names: listNames(ruler, allies) })}</h2>
      ) : (
        <p class="empires-small">{most > 1 ? t('allies.intro', { most }) : t('allies.impossible')}</p>
      )}
      {(allies.length > 0 || you.talk.length > 0) && <Talk ruler={ruler} isOpen={allies.length > 0 && ruler.canMove} />}
      <ul class="empires-rows">
        {open.map((other) => (
          <Offer key={other} ruler={ruler} other={other} />
        ))}
      </ul>
      {allies.length > 0 && ruler.canMove && <Leaving ruler={ruler} />}
    </>
  );
}

function Offer({ ruler, other }: { ruler: Ruler; other: number }): VNode {
  const { you, canMove, send, t } = ruler;
  const [made, received] = [you.offersMade.includes(other), you.offersReceived.includes(other)];
  const name = nameOf(ruler, other);
  const button = (key: string, move: EmpiresMove, look = ''): VNode => (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={t('allies.action', { action: t(key), name })}
      aria-disabled={!canMove}
      onClick={() => send(move)}
    >
      {t(key)}
    </button>
  );
  return (
    <li>
      <Emblem seat={other} />
      <span>
        <b>{name}</b>{' '}
        {(made || received) && (
          <span class="empires-small">{t(made ? (received ? 'allies.agreed' : 'allies.waiting') : 'allies.asks')}</span>
        )}
      </span>
      {made && button('allies.withdraw', { decline: other })}
      {!made && received && button('allies.accept', { accept: other }, 'brass')}
      {!made && received && button('allies.decline', { decline: other })}
      {!made && !received && button('allies.offer', { offer: other })}
    </li>
  );
}

/** Notice cannot be taken back, so it asks first. */
function Leaving({ ruler }: { ruler: Ruler }): VNode {
  const { view, seat, send, t } = ruler;
  const [isAsking, setAsking] = useState(false);
  const { leavesAt } = at(view.empires, seat);
  if (leavesAt !== null) return <p role="status">{t('allies.leaving', { ticks: leavesAt - view.tick })}</p>;
  return (
    <>
      <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {t('allies.leave')}
      </button>
      {isAsking && (
        <button type="button" class="button danger" onClick={() => send({ leave: true })}>
          {t('allies.confirm', { ticks: view.tuning.noticeTicks })}
        </button>
      )}
    </>
  );
}

function Talk({ ruler, isOpen }: { ruler: Ruler; isOpen: boolean }): VNode {
  const { you, send, t } = ruler;
  const [text, setText] = useState('');
  const lines = useRef<HTMLElement>(null);
  useLayoutEffect(() => lines.current?.scrollTo(0, lines.current.scrollHeight), [you.talk.at(-1)?.at]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    if (!(await send({ say: text.trim() }))) setText((typedSince) => typedSince || text);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section ref={lines} class="empires-talk" aria-label={t('talk.label')} tabIndex={0}>
        {you.talk.length === 0 && <p class="empires-small">{t('talk.empty')}</p>}
        {you.talk.map((line, place) => (
          <p key={place} data-own={line.seat === ruler.seat}>
            <b style={{ color: colourOf(line.seat) }}>{nameOf(ruler, line.seat)}</b> <bdi>{line.text}</bdi>
          </p>
        ))}
      </section>
      {isOpen && (
        <form class="empires-actions" onSubmit={submit}>
          <input
            aria-label={t('talk.field')}
            placeholder={t('talk.field')}
            maxLength={limits.line}
            autoComplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button brass">
            {t('talk.send')}
          </button>
        </form>
      )}
    </>
  );
}
