import type { NewMatch } from './matches.ts';

export interface Ticket {
  id: string;
  playerId: string;
  game: string;
  rating: number;
  since: number;
}

export interface LobbyViews {
  'lobby.tickets': Ticket & { kind: string };
  'lobby.tables': {
    id: string;
    game: string;
    status: 'waiting' | 'playing';
    code: string;
    occupants: unknown;
    createdAt: number;
    options: unknown;
    turnSeconds: number | null;
    rated: boolean;
  };
}

export interface LobbyProcedures {
  'lobby.syncTickets': { args: { nodeId: string; tickets: readonly Ticket[] }; result: Record<string, string> };
  'lobby.pair': { args: { firstId: string; secondId: string; match: NewMatch }; result: boolean };
  'lobby.cleanUp': { args: Record<string, never>; result: null };
}
