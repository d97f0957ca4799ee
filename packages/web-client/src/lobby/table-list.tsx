import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Lobby } from '@parlour/protocol';
import type { VNode } from 'preact';
import { PlayerName } from '../accounts/player-name.tsx';
import { useWayBack } from '../accounts/way-back.ts';
import { useServices } from '../app/services.ts';
import { describeAllowance } from '../clock/durations.ts';
import { GameIcon, useFindGame } from '../games/listing.tsx';
import type { GameKey } from '../i18n/translator.ts';
import { useTranslation } from '../i18n/use-translation.ts';

type Table = Lobby['open'][number];

export function TableList({ tables, open = false }: { tables: readonly Table[]; open?: boolean }): VNode {
  return (
    <ul class="lobby-tables">
      {tables.map((table) => (
        <TableRow key={table.id} table={table} open={open} />
      ))}
    </ul>
  );
}

function TableRow({ table, open }: { table: Table; open: boolean }): VNode | null {
  const translator = useTranslation();
  const { t } = translator;
  const me = useStore(useServices().session.account);
  const { via } = useWayBack();
  const { id, code, players, rated, turnSeconds } = table;
  const listing = useFindGame()(table.game);
  if (!listing) return null;

  const seated = players.filter((player) => player !== null);
  const mine = seated.some((player) => player.id === me?.id);
  const barred = open && rated && me?.kind !== 'account';
  const joins = open && !mine && !barred;
  const { pointsToWin } = table.options as { pointsToWin?: number };
  const facts = [
    rated && t('lobby.rated'),
    turnSeconds !== null && t('lobby.clock', { time: describeAllowance(turnSeconds, translator) }),
    pointsToWin && t('gestures.target' as GameKey, { points: pointsToWin }),
    open && players.length > 2 && t('lobby.seatsLeft', { count: players.length - seated.length }),
  ];

  return (
    <li>
      <GameIcon listing={listing} />
      <strong id={`game-${id}`}>{t(listing.name)}</strong>
      <div id={`table-${id}`}>
        <p class="lobby-players">
          {seated.map((player) => (
            <PlayerName key={player.id} player={player} />
          ))}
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
