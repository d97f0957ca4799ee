import { z } from 'zod';

export const nothing = z.strictObject({});
export const id = z.string().min(1).max(64).describe('An opaque id');
export const time = z.int().describe('Milliseconds since the epoch');
