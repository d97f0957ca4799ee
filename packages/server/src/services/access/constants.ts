import type { Constant } from '../../system/constants/constant.ts';

const onByDefault = { category: 'access', type: 'boolean', unit: null, default: true, min: null, max: null } as const;

export const guestsAllowed: Constant<boolean> = {
  ...onByDefault,
  name: 'access.guests',
  description:
    'Whether anyone may play as a guest. If not, a guest needs the code of an open table or room and stays there, and the lobby, profiles and leaderboards are for accounts.',
};

export const registrationAllowed: Constant<boolean> = {
  ...onByDefault,
  name: 'access.registration',
  description: 'Whether people may register without an invitation.',
};

export const accessConstants = [guestsAllowed, registrationAllowed];
