import { codeOf, type OwnerTransaction } from '../driver.ts';

/** Runs a script that may fail with one of the given SQLSTATEs. That error is returned, and the transaction lives on. */
export async function attempt(owner: OwnerTransaction, sql: string, codes: readonly string[]): Promise<Error | null> {
  await owner.script('savepoint attempt');
  try {
    await owner.script(sql);
  } catch (error) {
    if (!(error instanceof Error) || !codes.includes(codeOf(error))) throw error;
    await owner.script('rollback to savepoint attempt; release savepoint attempt');
    return error;
  }
  await owner.script('release savepoint attempt');
  return null;
}
