import { isRecord, isScalar, labelOf, textOf, type Wording } from '@parlour/board-kit/labels.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Lobby } from '@parlour/protocol';
import type { VNode } from 'preact';
import { PlayerName } from '../accounts/player-name.tsx';
import { useWayBack } from '../accounts/way-back.ts';
import { useServices } from '../app/services.ts';
import { describeAllowance } from '../clock/durations.ts';
import { GameIcon, type GameListing, useFindGame } from '../games/listing.tsx';
import { optionsOf, useWording } from '../games/options.ts';
import { useTranslation } from '../i18n/use-translation.ts';

type Table = Lobby['open'][number];

const most = { players: 8, options: 3 };

export function TableList({ tables, open = false }: { tables: readonly Table[]; open?: boolean }): VNode {
  const findGame = useFindGame();
  return (
    <ul class="lobby-tables">
      {tables.map((table) => {
        const listing = findGame(table.game);
        return listing && <TableRow key={table.id} table={table} listing={listing} open={open} />;
      })}
    </ul>
  );
}

function TableRow({ table, listing, open }: { table: Table; listing: GameListing; open: boolean }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const me = useStore(useServices().session.account);
  const { via } = useWayBack();
  const { id, code, players, rated, turnSeconds } = table;
  const wording = useWording(listing);

  const seated = players.filter((player) => player !== null);
  const mine = seated.some((player) => player.id === me?.id);
  const barred = open && rated && me?.kind !== 'account';
  const joins = open && !mine && !barred;
  const facts = [
    rated && t('lobby.rated'),
    open && table.botAccounts && t('bots.welcome'),
    turnSeconds !== null && t('lobby.clock', { time: describeAllowance(turnSeconds, translator) }),
    ...describeOptions(listing, table.options, wording),
    open && players.length > 2 && t('lobby.seatsLeft', { count: players.length - seated.length }),
  ];

  return (
    <li>
      <GameIcon listing={listing} />
      <strong id={`game-${id}`}>{t(listing.name)}</strong>
      <div id={`table-${id}`}>
        <p class="lobby-players">
          {seated.slice(0, most.players).map((player, place) => (
            <PlayerName key={place} player={player} />
          ))}
          {seated.length > most.players && <span>{t('board.more', { count: seated.length - most.players })}</span>}
        </p>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
        {barred && (
          <Link to={via('register')} class="lobby-register">
            {t('lobby.register')}
          </Link>
        )}
      </div>
      <Link
        to={joins ? code : `m/${id}`}
        class={joins ? 'button primary' : 'button'}
        aria-describedby={`game-${id} table-${id}`}
      >
        {t(joins ? 'code.join' : mine ? 'lobby.return' : 'lobby.watch')}
      </Link>
    </li>
  );
}

/** What a host typed is left out: the lobby is public. */
function describeOptions(listing: GameListing, options: unknown, wording: Wording): string[] {
  const facts = optionsOf(listing).flatMap(({ kind, name, title }) => {
    const value = isRecord(options) ? options[name] : undefined;
    if (!['number', 'choice', 'boolean'].includes(kind) || value === undefined || !isScalar(value)) return [];
    return wording.site('board.fact', { label: labelOf(wording, name, title), value: textOf(wording, name, value) });
  });
  return facts.slice(0, most.options);
}
