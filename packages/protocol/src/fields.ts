import { z } from 'zod';

export const nothing = z.strictObject({});
export const id = z.string().min(1).max(64).describe('An opaque id');
export const code = z.string().min(1).max(32).describe('Letter case, spaces and hyphens do not matter');
export const requestId = z.string().min(1).max(128).optional();
export const turnSeconds = z
  .int()
  .min(2)
  .max(14 * 86_400);
export const time = z.int().describe('Milliseconds since the epoch');
export const version = z.int32().min(0).describe('Changes with each edit. Quote it in yours');
export const seenVersion = version
  .optional()
  .describe('The version that you saw. Without it, whatever is there is overwritten');

export const exactScore = z.number().optional().describe('Only for a score with a fraction, which `score` rounds');
