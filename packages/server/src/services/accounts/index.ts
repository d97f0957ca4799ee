import type { Task } from '../../system/ticker/task.ts';
import { type ChangeParts, type Changes, createChanges } from './changes.ts';
import { type CredentialChanges, createCredentialChanges } from './credentials.ts';
import { createEntry, type Entry } from './entry.ts';
import { createLinks, type Links } from './links.ts';
import type { Parts } from './parts.ts';
import { createPersonalData, type PersonalData } from './personal-data.ts';
import { createProfile, type Profile } from './profile.ts';
import { createRegistration, type Registration } from './registration.ts';
import { createSessions, type Sessions } from './sessions.ts';
import { accountTasks } from './tasks.ts';

export type { PlayerIdentity } from '../../data/accounts.ts';
export { accountConstants } from './constants.ts';
export { accountTemplates } from './templates.ts';

export interface Accounts
  extends Entry,
    Sessions,
    Registration,
    CredentialChanges,
    Profile,
    PersonalData,
    Pick<Links, 'requestReset' | 'makeResetLink'>,
    Pick<Changes, 'onChange' | 'announce'> {
  readonly tasks: readonly Task[];
}

export function createAccounts(dependencies: Omit<Parts, 'changes'> & ChangeParts): Accounts {
  const changes = createChanges(dependencies);
  const parts = { ...dependencies, changes };
  const sessions = createSessions(parts);
  const links = createLinks(parts);
  return {
    ...sessions,
    ...createEntry(parts, sessions),
    ...createRegistration(parts, links),
    ...createCredentialChanges(parts, links),
    ...createProfile(parts),
    ...createPersonalData(parts),
    requestReset: links.requestReset,
    makeResetLink: links.makeResetLink,
    onChange: changes.onChange,
    announce: changes.announce,
    tasks: accountTasks(parts),
  };
}
