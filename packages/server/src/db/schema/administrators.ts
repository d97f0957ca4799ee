export interface AdministratorsViews {
  'administrators.credentials': { administratorId: string; email: string; passwordHash: string };
  'administrators.sessions': {
    tokenHash: string;
    administratorId: string;
    expiresAt: number;
    email: string;
    privileges: string[];
  };
}

export interface AdministratorsProcedures {
  'administrators.createFirst': {
    args: { id: string; email: string; passwordHash: string; privileges: readonly string[]; now: number };
    result: 'created' | 'exists';
  };
  'administrators.openSession': {
    args: { administratorId: string; tokenHash: string; expiresAt: number; now: number };
    result: 'opened';
  };
}
