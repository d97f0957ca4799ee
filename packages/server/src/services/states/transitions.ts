import type { Standing } from '../../db/schema/index.ts';

type Actor = 'player' | 'administrator' | 'ticker';

interface Transition {
  readonly by: Actor;
  readonly from: readonly Standing[];
  /** `before` is the standing that the ban interrupted. */
  readonly to: Standing | 'before';
  readonly when: string;
}

const table = {
  vacation_started: { by: 'player', from: ['active'], to: 'vacation', when: '`vacation.start`, with credit in hand' },
  vacation_ended: { by: 'player', from: ['vacation'], to: 'active', when: '`vacation.end`' },
  credit_spent: { by: 'ticker', from: ['vacation'], to: 'active', when: 'The credit runs out' },
  closed: { by: 'player', from: ['active', 'vacation'], to: 'closed', when: '`state.close`' },
  unused: { by: 'ticker', from: ['active'], to: 'closed', when: 'A long absence goes on after a warning mail' },
  reactivated: { by: 'player', from: ['closed'], to: 'active', when: '`state.reactivate`' },
  disabled: { by: 'administrator', from: ['active', 'vacation', 'closed'], to: 'locked', when: '`player.disable`' },
  enabled: { by: 'administrator', from: ['closed', 'locked'], to: 'active', when: '`player.enable`' },
  banned: {
    by: 'administrator',
    from: ['active', 'vacation', 'closed', 'locked', 'banned'],
    to: 'banned',
    when: '`player.ban`. A second ban replaces the first',
  },
  unbanned: { by: 'administrator', from: ['banned'], to: 'before', when: '`player.unban`' },
  ban_ended: { by: 'ticker', from: ['banned'], to: 'before', when: 'The ban reaches its end' },
} as const satisfies Record<string, Transition>;

export type Cause = keyof typeof table;

/** Every way in which a player's standing changes, by its cause. docs/states.md is made from it. */
export const transitions: Readonly<Record<Cause, Transition>> = table;

export function causesOpenTo(actor: Actor, standing: Standing): string[] {
  return Object.entries(transitions)
    .filter(([, { by, from }]) => by === actor && from.includes(standing))
    .map(([cause]) => cause);
}
