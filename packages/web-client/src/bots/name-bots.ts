import type { Match } from '@parlour/protocol';
import type { Translator } from '../i18n/translator.ts';

/** The same match with its bots named in the reader's language, and numbered where there are several. */
export function nameBots<Seated extends Pick<Match, 'players'>>(match: Seated, { t }: Translator): Seated {
  const botSeats = match.players.flatMap((player, seat) => (player?.level ? [seat] : []));
  const key = botSeats.length > 1 ? 'bot.numberedName' : 'bot.name';
  const players = match.players.map((player, seat) =>
    player?.level ? { ...player, name: t(key, { level: player.level, number: botSeats.indexOf(seat) + 1 }) } : player,
  );
  return { ...match, players };
}
