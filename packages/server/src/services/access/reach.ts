import type { CommandName } from '@parlour/protocol';

/**
 * Who may send a command while `access.guests` is false. Accounts may send all.
 * - `anyone`: visitors and guests too. It shows nothing of other people's play.
 * - `place`: visitors and guests too, if its `matchId`, `roomId`, `chatId` or `code` is of a place that they may be in.
 * - `accounts`: nobody else. So is a command that has no line here.
 */
export type Reach = 'anyone' | 'place' | 'accounts';

const ofBoth = {
  ping: 'anyone',

  'lobby.watch': 'accounts',
  'lobby.unwatch': 'anyone',
  'leaderboard.get': 'accounts',
  'profile.get': 'accounts',
  'ratings.ofMatch': 'accounts',

  'match.get': 'place',
  'match.watch': 'place',
  'match.unwatch': 'anyone',

  'room.get': 'place',
  'room.watch': 'place',
  'room.unwatch': 'anyone',
  'room.results': 'place',
} as const;

export const reach: { readonly [Kind in 'external' | 'player']: Readonly<Record<CommandName<Kind>, Reach>> } = {
  external: {
    ...ofBoth,
    'site.load': 'anyone',
    'site.get': 'anyone',
    'games.list': 'anyone',
    'languages.list': 'anyone',
    'languages.messages': 'anyone',
    'pages.get': 'anyone',

    // The ways in, each of which has a check of its own.
    'guest.start': 'anyone',
    'registration.get': 'anyone',
    'registration.start': 'anyone',
    'account.login': 'anyone',
    'account.confirm': 'anyone',
    'account.requestReset': 'anyone',
    'account.reset': 'anyone',
    'account.unsubscribe': 'anyone',
    'oidc.start': 'anyone',
    'oidc.finish': 'anyone',

    'match.frames': 'accounts',
    'match.export': 'accounts',
  },
  player: {
    ...ofBoth,
    'guest.enter': 'anyone',

    // A guest's own name, settings and record.
    'account.get': 'anyone',
    'account.register': 'anyone',
    'account.rename': 'anyone',
    'account.setPreferences': 'anyone',
    'account.devices': 'anyone',
    'account.revokeDevice': 'anyone',
    'account.logout': 'anyone',
    'account.export': 'anyone',
    'account.erase': 'anyone',
    'language.choose': 'anyone',
    'state.get': 'anyone',
    'state.reactivate': 'anyone',
    'report.file': 'anyone',
    'report.list': 'anyone',
    'match.list': 'anyone',
    'match.watchMine': 'anyone',
    'match.bests': 'anyone',
    'profile.habits': 'anyone',
    'room.list': 'anyone',

    'account.changeEmail': 'accounts',
    'account.changePassword': 'accounts',
    'account.methods': 'accounts',
    'account.prove': 'accounts',
    'account.link': 'accounts',
    'account.unlink': 'accounts',
    'state.close': 'accounts',
    'vacation.start': 'accounts',
    'vacation.end': 'accounts',
    'bot.list': 'accounts',
    'bot.create': 'accounts',
    'bot.replaceToken': 'accounts',
    'bot.revokeToken': 'accounts',
    'bot.erase': 'accounts',

    'match.create': 'accounts',
    'room.create': 'accounts',
    'queue.join': 'accounts',
    'queue.leave': 'anyone',

    'match.join': 'place',
    'match.leave': 'place',
    'match.addBot': 'place',
    'match.remove': 'place',
    'match.start': 'place',
    'match.move': 'place',
    'match.moves': 'place',
    'match.resign': 'place',
    'match.react': 'place',
    'match.written': 'place',
    'match.takeDown': 'place',
    'match.rematch': 'place',
    'match.withdrawRematch': 'place',
    'match.seen': 'place',
    'match.frames': 'place',
    'match.export': 'place',

    'room.join': 'place',
    'room.leave': 'place',
    'room.sitOut': 'place',
    'room.takeOver': 'place',
    'room.handOver': 'place',
    'room.remove': 'place',
    'room.mute': 'place',
    'room.addBot': 'place',
    'room.set': 'place',
    'room.play': 'place',
    'room.startRound': 'place',
    'room.endContest': 'place',
    'room.close': 'place',

    'chat.watch': 'place',
    'chat.unwatch': 'anyone',
    'chat.send': 'place',
    'chat.report': 'place',
    'chat.takeDown': 'place',
    'chat.set': 'place',
    'chat.mute': 'place',
  },
};
