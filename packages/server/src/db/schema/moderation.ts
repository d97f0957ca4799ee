export interface ModerationViews {
  'moderation.players': {
    id: string;
    name: string;
    kind: 'guest' | 'account' | 'bot';
    email: string | null;
    state: 'active' | 'vacation' | 'disabled' | 'banned';
    createdAt: number;
    lastSeenAt: number;
    idKey: string;
    nameKey: string;
    emailKey: string | null;
  };
}

/** Moderation writes through the procedures of states and accounts. */
export type ModerationProcedures = object;
