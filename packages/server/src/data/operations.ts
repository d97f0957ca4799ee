import type { Database } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

type Beat = Procedures['operations.beat'];
export type Standing = Beat['result'];

export interface OperationsData {
  beat(beat: Beat['args']): Promise<Standing>;
  setMaintenance(message: string | null, now: number): Promise<null>;
  setNotice(notice: Standing['notice']): Promise<null>;
  removeNode(id: string): Promise<null>;
  cleanUp(nodesBefore: number, stoppagesBefore: number): Promise<null>;
  readNodes(): Promise<Views['operations.nodes'][]>;
  readLatestStoppages(limit: number): Promise<Omit<Views['operations.stoppages'], 'id'>[]>;
}

export function createOperationsData(database: Database): OperationsData {
  const { views } = database;
  return {
    beat: (beat) => database.call('operations.beat', beat),
    setMaintenance: (message, now) => database.call('operations.setMaintenance', { message, now }),
    setNotice: (notice) => database.call('operations.setNotice', { notice }),
    removeNode: (id) => database.call('operations.removeNode', { id }),
    cleanUp: (nodesBefore, stoppagesBefore) => database.call('operations.cleanUp', { nodesBefore, stoppagesBefore }),
    readNodes: () => views.selectFrom('operations.nodes').selectAll().orderBy('startedAt').execute(),
    readLatestStoppages: (limit) =>
      views
        .selectFrom('operations.stoppages')
        .select(['cause', 'startedAt', 'endedAt'])
        .orderBy('id', 'desc')
        .limit(limit)
        .execute(),
  };
}
