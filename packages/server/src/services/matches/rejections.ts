import type { Rejection } from '@parlour/games';
import { invalidInput, type OwnErrorCode, Refusal } from '@parlour/protocol';

/** Puts the engine's "no" in the protocol's terms. One that the command does not declare is a bug. */
export function refusalOf<Code extends OwnErrorCode>(
  { rejected, reason }: Rejection,
  declared: readonly Code[],
): Refusal<Code | 'invalid_input'> {
  if (rejected === 'malformed_move') return invalidInput('move', reason);
  const code = declared.find((candidate) => candidate === rejected);
  if (code === undefined) throw new Error(`Unexpected rejection ${rejected}: ${reason}`);
  return new Refusal(code, reason === undefined ? undefined : { reason });
}
