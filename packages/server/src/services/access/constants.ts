import { booleanConstant } from '../../system/constants/constant.ts';

export const guestsAllowed = booleanConstant({
  name: 'access.guests',
  category: 'access',
  description:
    'Whether anyone may play as a guest. If not, a guest needs the code of an open table or room and stays there, and the lobby, profiles and leaderboards are for accounts.',
  default: true,
});

export const registrationAllowed = booleanConstant({
  name: 'access.registration',
  category: 'access',
  description: 'Whether people may register without an invitation.',
  default: true,
});

export const accessConstants = [guestsAllowed, registrationAllowed];
