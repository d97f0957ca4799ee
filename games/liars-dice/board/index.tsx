import type { OptionsForm } from 'parlour/board';
import { Countdown, fromPreact, Stage, TimersField } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sum } from '../bids.ts';
import { Die } from './art.tsx';
import { Guide, Steps } from './guide.tsx';
import { Picker } from './picker.tsx';
import { BidMark, Places } from './places.tsx';
import { type Tally, useTally } from './tally.ts';
import { about, type Table, wordBid, wordEnding, wordVerdict } from './words.ts';
import './board.css';
import './places.css';

/** Whether to show how to play, and a way to put it away. Each device shows it once. */
function useIntro({ view, notes, replay, over }: Table): [boolean, () => void] {
  const [isRead, setRead] = useState(() => notes.get() === 'read');
  const isShown = !isRead && !replay && !over && view.introSeconds > 0;

  function dismiss(): void {
    setRead(true);
    notes.set('read');
  }

  useEffect(() => {
    const timer = isShown ? setTimeout(dismiss, 1000 * view.introSeconds) : undefined;
    return () => clearTimeout(timer);
  }, [isShown]);
  return [isShown, dismiss];
}

function Board(host: Table): VNode {
  const { view, seat, form, t } = host;
  const tally = useTally(host);
  const [isIntro, dismiss] = useIntro(host);
  const name = `dice-stage dice-on-${form}`;

  if (isIntro) {
    const ready = (
      <button type="button" class="button brass" onClick={dismiss}>
        {t('how.ready')}
      </button>
    );
    return (
      <Stage class={name} controls={form === 'phone' && ready}>
        <Steps t={t} onesWild={view.onesWild} />
      </Stage>
    );
  }

  const isSeated = seat !== null && !host.over && !view.call && view.dice.length > 0;
  return (
    <Stage
      class={name}
      heading={<Heading host={host} tally={tally} />}
      controls={isSeated ? <OwnDice host={host} /> : <Outcome host={host} tally={tally} />}
    >
      <Places host={host} tally={tally} />
    </Stage>
  );
}

function Heading({ host, tally }: { host: Table; tally: Tally }): VNode {
  const { view, t } = host;
  const { call, onesWild, round } = view;
  const last = view.bids.at(-1);
  const total = sum(view.hands?.map((hand) => hand.length) ?? view.counts);

  return (
    <>
      <div class="dice-heading">
        <p class="dice-facts">{t(onesWild ? 'round.factsWild' : 'round.facts', { round, total })}</p>
        {host.over && (!call || tally.isDone) ? (
          <h2>
            <span class="dice-ending">{wordEnding(host)}</span>
          </h2>
        ) : (
          <h2>
            <span class="dice-bidder">{last ? about(host, 'round.bids', last.seat) : t('round.noBid')}</span>{' '}
            {last && <BidMark key={view.bids.length} bid={last} t={t} />}
          </h2>
        )}
      </div>
      {!host.over && <Countdown host={host} calm={call !== null} />}
    </>
  );
}

function Waiting({ host }: { host: Table }): VNode | null {
  const { toMove, bid } = host.view;
  return toMove === null ? null : <p class="dice-note">{about(host, bid ? 'turn.answer' : 'turn.open', toMove)}</p>;
}

function OwnDice({ host }: { host: Table }): VNode {
  const { view, seat, turn, t } = host;
  return (
    <>
      <div key={view.round} class="dice-hand" role="img" aria-label={t('hand.are', { dice: view.dice.join(', ') })}>
        <span>{t('hand.title')}</span>
        {view.dice.map((face, place) => (
          <span key={place} style={{ '--place': place }}>
            <Die face={face} />
          </span>
        ))}
      </div>
      <div class="dice-turn">{view.toMove === seat ? <Picker key={turn} host={host} /> : <Waiting host={host} />}</div>
    </>
  );
}

/** Under the cups, for a viewer who has nothing to play: whose turn it is, or what came of the call. */
function Outcome({ host, tally }: { host: Table; tally: Tally }): VNode {
  const { view, seat, over, result, t } = host;
  const { call, bid } = view;
  const wasTrue = call?.loser === call?.caller;

  return (
    <div class="dice-outcome">
      {call && bid && (
        <p class="dice-count" data-true={tally.isDone ? wasTrue : undefined}>
          <span>{t('call.found')}</span> <BidMark key={tally.counted} bid={{ ...bid, count: tally.counted }} t={t} />{' '}
          {tally.isDone && <strong>{t(wasTrue ? 'call.true' : 'call.false')}</strong>}
        </p>
      )}
      {call && (
        <p class="dice-note">{tally.isDone ? wordVerdict(host, call) : about(host, 'call.made', call.caller)}</p>
      )}
      {result && (!call || view.phase !== 'over') && <p>{t('end.early')}</p>}
      {!over && <Waiting host={host} />}
      {!over && !call && seat !== null && <p>{t('hand.none')}</p>}
    </div>
  );
}

/** This round's bids, the latest first. */
function History(host: Table): VNode | null {
  const { view, names, t } = host;
  if (view.bids.length === 0) return null;
  return (
    <section class="dice-history">
      <h2>{t('round.history')}</h2>
      <ol reversed>
        {view.bids.toReversed().map((made) => (
          <li key={wordBid(host, made)}>
            <bdi>{names[made.seat]}</bdi> <BidMark bid={made} t={t} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Options(form: OptionsForm): VNode {
  const { value, change, t } = form;
  return (
    <div class="dice-options">
      <label class="dice-tick">
        <input
          type="checkbox"
          checked={value.onesWild !== false}
          onChange={({ currentTarget }) => change({ ...value, onesWild: currentTarget.checked })}
        />
        {t('onesWild')}
      </label>
      <TimersField form={form} />
    </div>
  );
}

export default fromPreact(Board);
export const drawAside = fromPreact(History);
export const drawOptions = fromPreact(Options);
export const drawRules = fromPreact(Guide);
export const replayMs = 1800;
export const showsClock = true;
export const showsEnding = true;
export const showsSeats = true;
export const timesEveryTurn = true;
export { legalMoves } from '../bids.ts';
export { announce } from './words.ts';
