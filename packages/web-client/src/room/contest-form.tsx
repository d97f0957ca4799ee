import type { BoardModule } from '@parlour/board-kit/contract.ts';
import type { MessageKey } from '@parlour/messages';
import type { Room } from '@parlour/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeAllowance } from '../clock/durations.ts';
import { formatName } from '../contest/names.ts';
import { GameIcon, type GameListing, useGames } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { useOptions } from '../start/use-options.tsx';
import { WithGame } from '../table/with-game.tsx';
import { Menu } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import { entrantsFor, type Format, isRace, type Obstacle, obstacleTo, split } from './suitability.ts';
import { useRoomAction } from './use-room.ts';

const descriptions: Readonly<Record<Format, MessageKey>> = {
  table: 'room.about.table',
  knockout: 'room.about.knockout',
  'round-robin': 'room.about.roundRobin',
  swiss: 'room.about.swiss',
  arena: 'room.about.arena',
};
const formats = Object.keys(descriptions) as Format[];
const turnPresets = [5, 10, 20, 30, 60, 120, 300];
const minutePresets = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60];
const mostRounds = 30;

/** The host picks a game, and then how to play it. Both steps follow the people who come and go meanwhile. */
export function ContestForm({ room, onClose }: { room: Room; onClose(): void }): VNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<GameListing | null>(null);
  if (chosen === null) {
    return (
      <Dialog key="game" title={t('room.pick')} onClose={onClose}>
        <Games room={room} onChoose={setChosen} />
      </Dialog>
    );
  }
  return (
    <Dialog key="terms" title={t(chosen.name)} onClose={onClose}>
      <WithGame id={chosen.id}>
        {({ game }) => <Terms room={room} listing={chosen} game={game} onBack={() => setChosen(null)} />}
      </WithGame>
    </Dialog>
  );
}

function Games({ room, onChoose }: { room: Room; onChoose(listing: GameListing): void }): VNode {
  const { t } = useTranslation();
  const games = useGames();
  if (games.state === 'loading') return <Spinner />;
  if (games.state === 'failed') {
    return (
      <>
        <ErrorLine error={games.error} />
        <RetryButton retry={games.retry} />
      </>
    );
  }
  if (games.value.length === 0) return <p class="muted">{t('home.noGames')}</p>;

  // Every game can be a table, and no format takes fewer people.
  const offers = games.value.map((listing) => ({ listing, obstacle: obstacleTo(room, listing, 'table') }));
  offers.sort((one, other) => Number(one.obstacle !== null) - Number(other.obstacle !== null));
  return (
    <>
      {offers[0]?.obstacle && <p>{t('room.form.nothingSuits')}</p>}
      <ul class="room-offers">
        {offers.map(({ listing, obstacle }) => (
          <li key={listing.id}>
            <button
              type="button"
              class="room-offer"
              aria-disabled={obstacle !== null}
              onClick={() => obstacle === null && onChoose(listing)}
            >
              <GameIcon listing={listing} />
              <Offer name={t(listing.name)} obstacle={obstacle}>
                {t(listing.tagline)}
              </Offer>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Offer(props: { name: string; obstacle: Obstacle | null; children: ComponentChildren }): VNode {
  const { t } = useTranslation();
  const { name, obstacle, children } = props;
  return (
    <span>
      <strong>{name}</strong> <small>{obstacle ? t(obstacle.key, obstacle.values) : children}</small>
    </span>
  );
}

interface TermsProps {
  readonly room: Room;
  readonly listing: GameListing;
  readonly game: BoardModule;
  onBack(): void;
}

function Terms({ room, listing, game, onBack }: TermsProps): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { busy, error, send } = useRoomAction(room);
  const [format, setFormat] = useState<Format>('table');
  const [turnSeconds, setTurnSeconds] = useState<number>();
  const [rounds, setRounds] = useState<number>();
  const [chosenMinutes, setMinutes] = useState<number>();
  const count = entrantsFor(room, listing).length;
  const { tables, seats, byes } = split(listing, count);
  const options = useOptions(listing, game, format === 'table' ? seats : 2);
  const obstacle = obstacleTo(room, listing, format);
  const race = isRace(listing);
  const minutes = format === 'arena' ? (chosenMinutes ?? 10) : race ? (chosenMinutes ?? 3) : undefined;

  function submit(event: Event): void {
    event.preventDefault();
    if (obstacle) return;
    const length = { minutes, rounds: format === 'swiss' ? rounds : undefined };
    send('room.play', { game: listing.id, format, options: options.value, turnSeconds, ...length });
  }

  function describe(each: Format): string {
    if (race) return t('room.about.race');
    const knockoutRounds = Math.ceil(Math.log2(Math.max(count, 2)));
    return t(descriptions[each], {
      tables,
      byes,
      rounds: each === 'knockout' ? knockoutRounds : count - 1 + (count % 2),
    });
  }

  const clocks = [
    { value: undefined, label: t('room.form.usualClock') },
    ...turnPresets.map((value) => ({ value, label: describeAllowance(value, translator) })),
  ];
  const roundCounts = [
    { value: undefined, label: t('room.form.usualRounds') },
    ...Array.from({ length: mostRounds }, (_, less) => ({ value: less + 1, label: String(less + 1) })),
  ];
  const lengths = minutePresets.map((value) => ({ value, label: t('clock.minutes', { count: value }) }));

  return (
    <form class="room-terms" onSubmit={submit}>
      <fieldset class="room-offers">
        <legend>{t('room.form.format')}</legend>
        {formats.map((each) => {
          const against = obstacleTo(room, listing, each);
          return (
            <label key={each} class="room-offer" data-chosen={each === format} data-unsuited={against !== null}>
              <input
                type="radio"
                name="format"
                checked={each === format}
                disabled={against !== null && each !== format}
                onChange={() => setFormat(each)}
              />
              <Offer name={t(formatName(each, listing))} obstacle={against}>
                {describe(each)}
              </Offer>
            </label>
          );
        })}
      </fieldset>
      {format === 'swiss' && (
        <Menu legend={t('room.form.rounds')} options={roundCounts} value={rounds} onChange={setRounds} />
      )}
      {minutes && <Menu legend={t('room.form.minutes')} options={lengths} value={minutes} onChange={setMinutes} />}
      {!game.timesEveryTurn && (
        <Menu legend={t('start.clock')} options={clocks} value={turnSeconds} onChange={setTurnSeconds} />
      )}
      {options.fields(error)}
      <div class="room-terms-end">
        <ErrorLine error={options.shows(error) ? null : error} />
        {obstacle && <p class="hint">{t(obstacle.key, obstacle.values)}</p>}
        <div class="room-buttons">
          <button type="button" class="button" onClick={onBack}>
            {t('room.form.back')}
          </button>
          <button type="submit" class="button primary" aria-disabled={busy || obstacle !== null}>
            {t('room.form.start', { count })}
          </button>
        </div>
      </div>
    </form>
  );
}
