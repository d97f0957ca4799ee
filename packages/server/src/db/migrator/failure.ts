import { StartupError } from '../../startup-error.ts';
import { reasonOf } from '../driver.ts';
import type { SqlFile } from './release.ts';

/** Names the file, and the line where Postgres gives a position. */
export function fileFailure(file: SqlFile, cause: unknown): StartupError {
  const position = cause instanceof Error && 'position' in cause ? Number(cause.position) : 0;
  const line = position > 0 ? `:${file.sql.slice(0, position).split('\n').length}` : '';
  return new StartupError(`migrations/${file.name}${line} failed, and nothing was changed: ${reasonOf(cause)}`, {
    cause,
  });
}
