import { Refusal } from '@parlour/protocol';
import { hashToken } from '../../system/tokens.ts';
import type { Charge, Cost } from '../throttle.ts';
import { rates } from './constants.ts';

/**
 * Only wrong guesses count. `account` is whatever names the one whose password is tried. Guesses count against one
 * stored password, so a new password starts afresh.
 */
export function guessing(address: string, account?: string, passwordHash = ''): Cost {
  const charges: Charge[] = [[rates.failuresPerNetwork, address]];
  if (account !== undefined) charges.push([rates.failuresPerAccount, hashToken(`${account} ${passwordHash}`)]);
  return {
    reason: 'guesses',
    charges,
    counts: (answer) => answer instanceof Refusal && ['bad_credentials', 'bad_link'].includes(answer.code),
  };
}

/** Without mail, a registration tells whether an address has an account. Only those that find one count. */
export function probing(address: string): Cost {
  return {
    reason: 'guesses',
    charges: [[rates.takenAddresses, address]],
    counts: (status) => status === 'email_taken',
  };
}

/** Reset mails are counted apart from confirmations, so that a flood of registrations cannot block an owner's reset. */
export function mailing(address: string, recipient: string, playerId: string | null): Cost {
  const charges: Charge[] = [[rates.mailsPerNetwork, address]];
  if (playerId !== null) charges.push([rates.mailsPerPlayer, playerId]);
  // Hashed, since a counter is stored and may outlast an erasure.
  charges.push([rates.mailsPerRecipient, hashToken(`${playerId === null ? 'reset' : 'confirm'} ${recipient}`)]);
  return { reason: 'mails', charges, counts: (answer) => !(answer instanceof Refusal) };
}

export function changing(playerId: string): Cost {
  return { reason: 'changes', charges: [[rates.changes, playerId]] };
}
