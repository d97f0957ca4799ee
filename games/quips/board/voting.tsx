import { playSound } from 'parlour/board';
import { Stage, useSecondsLeft, useSound } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { Bystander, Heading, isPlaying, Progress, type Table, Words, wordPrompt } from './parts.tsx';

const perPage = 9;
const pageSeconds = 5;

export function Voting({ host }: { host: Table }): VNode {
  const { view, locale, t } = host;
  const heading = <Heading host={host} title={wordPrompt(view, locale)} clock="urgent" />;
  if (!isPlaying(host)) {
    return (
      <Stage heading={heading} controls={<Bystander host={host} room={t('voting.room')} />}>
        <Wall host={host} />
      </Stage>
    );
  }
  const note = (
    <p class="quips-note">
      <strong>{view.vote === null ? t('voting.hint') : t('voting.thanks')}</strong>
      {view.vote !== null && <Progress host={host} />}
    </p>
  );
  return (
    <Stage heading={heading} controls={note}>
      <Ballot host={host} />
    </Stage>
  );
}

function Ballot({ host }: { host: Table }): VNode {
  const { view, pending, send, t } = host;
  const sent = pending.at(-1);
  const chosen = sent && 'vote' in sent ? sent.vote : view.vote;

  async function choose(vote: string): Promise<void> {
    if (vote !== chosen && (await send({ vote }))) playSound(host, 'pop');
  }

  return (
    <fieldset class="quips-ballot" aria-label={t('voting.hint')} data-long={(view.ballot?.length ?? 0) > 4}>
      {view.ballot?.map(({ id, text }, place) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === chosen}
          style={{ '--place': place }}
          onClick={() => choose(id)}
        >
          <Words text={text} />
        </button>
      ))}
    </fieldset>
  );
}

/** Nobody can scroll a shared screen, so it shows a large table's answers a page at a time. */
function Wall({ host }: { host: Table }): VNode {
  const { view, seconds, form, names, waitingFor } = host;
  const answers = view.answers ?? [];
  const elapsed = Math.max((seconds ?? 0) - (useSecondsLeft(host) ?? 0), 0);
  const pages = form === 'screen' ? Math.ceil(answers.length / perPage) : 1;
  const page = Math.floor(elapsed / pageSeconds) % pages;
  const shown = answers.filter((_, place) => place % pages === page);
  useSound(host, form === 'screen' ? 'pop' : null, waitingFor.length);

  return (
    <ul class="quips-wall" data-few={shown.length <= 4}>
      {shown.map(({ id, text, seat }, place) => (
        <li key={id} class="quips-bubble" style={{ '--place': place }}>
          <Words text={text} />
          {seat !== undefined && (
            <small>
              <span>{names[seat]}</span>
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
