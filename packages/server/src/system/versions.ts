/** The SQLSTATE that `versions.expect` raises. */
const staleVersion = 'PV409';

/** The result of a procedure that stores an edit, unless the editor had not seen the current version. */
export async function unlessChanged<Result>(call: Promise<Result>): Promise<Result | 'changed_meanwhile'> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === staleVersion) return 'changed_meanwhile';
    throw error;
  }
}
