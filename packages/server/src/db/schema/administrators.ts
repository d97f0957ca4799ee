interface NewAdministrator {
  id: string;
  email: string;
  passwordHash: string;
  privileges: readonly string[];
}

type Change<Refused> = { status: 'changed'; id: string } | { status: Refused; id: null };

export interface AdministratorsViews {
  'administrators.administrators': {
    id: string;
    email: string;
    privileges: string[];
    createdAt: number;
    lastLoginAt: number | null;
  };
  'administrators.credentials': { administratorId: string; email: string; passwordHash: string };
  'administrators.sessions': {
    tokenHash: string;
    administratorId: string;
    expiresAt: number;
    email: string;
    privileges: string[];
  };
  'administrators.auditEntries': {
    id: number;
    at: number;
    actor: string;
    address: string | null;
    command: string;
    input: unknown;
    outcome: string | null;
  };
}

export interface AdministratorsProcedures {
  'administrators.createFirst': {
    args: { administrator: NewAdministrator; linkHash: string | null; now: number };
    result: 'created' | 'exists' | 'bad_link';
  };
  'administrators.add': {
    args: { administrator: NewAdministrator; limit: number | null; now: number };
    result: 'created' | 'email_taken' | 'too_many';
  };
  'administrators.setPrivileges': {
    args: { email: string; privileges: readonly string[] };
    result: Change<'administrator_not_found' | 'last_owner'>;
  };
  'administrators.remove': { args: { email: string }; result: Change<'administrator_not_found' | 'last_owner'> };
  'administrators.setPassword': {
    args: { email: string; passwordHash: string; provenHash?: string; keptTokenHash?: string };
    result: Change<'administrator_not_found'>;
  };
  'administrators.openSession': {
    args: { administratorId: string; provenHash: string; tokenHash: string; expiresAt: number; now: number };
    result: 'opened' | 'stale';
  };
  'administrators.closeSession': { args: { tokenHash: string }; result: 'closed' };
  'administrators.offerSetUp': { args: { tokenHash: string; expiresAt: number }; result: boolean };
  'administrators.clearExpired': { args: { now: number }; result: 'cleared' };
  'administrators.beginAuditEntry': {
    args: { actor: string; address: string | null; command: string; input: object; now: number };
    result: number;
  };
  'administrators.endAuditEntry': { args: { id: number; outcome: string }; result: boolean };
  'administrators.pruneAudit': { args: { before: number; limit: number }; result: number };
}
