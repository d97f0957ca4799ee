import type { AdministratorsData } from '../../data/administrators.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Task } from '../../system/ticker/task.ts';
import { type Audit, createAudit } from './audit.ts';
import { Changes } from './changes.ts';
import { createRoster, type Roster } from './roster.ts';
import { createSessions, type Sessions } from './sessions.ts';
import { createSetUp, type SetUp } from './set-up.ts';
import { administratorTasks } from './tasks.ts';

export type { AdministratorIdentity } from '../../data/administrators.ts';
export { administratorConstants } from './constants.ts';
export { canonicalPrivileges } from './credentials.ts';

export interface Administrators extends Roster, Sessions, SetUp {
  readonly audit: Audit;
  readonly tasks: readonly Task[];
  /** Hears, on every node, of an administrator whose privileges or sessions may have changed. */
  onChange(listener: (administratorId: string) => void): void;
}

interface Dependencies {
  readonly data: AdministratorsData;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
  readonly logger: Logger;
}

export function createAdministrators(dependencies: Dependencies): Administrators {
  const audit = createAudit(dependencies);
  const changes = new Changes(dependencies.bus);
  const parts = { ...dependencies, audit, changes };
  const sessions = createSessions(parts);
  return {
    ...createRoster(parts),
    ...sessions,
    ...createSetUp({ ...parts, sessions }),
    audit,
    tasks: administratorTasks(parts),
    onChange: (listener) => changes.listen(listener),
  };
}
