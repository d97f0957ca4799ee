import { CommandError } from '@parlour/protocol/client';

export function hasCode(error: unknown, ...codes: readonly CommandError['code'][]): boolean {
  return error instanceof CommandError && codes.includes(error.code);
}
