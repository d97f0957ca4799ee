import { z } from 'zod';
import { id, time } from './fields.ts';

export const siteStatusSchema = z.object({
  maintenance: z
    .object({ message: z.string(), since: time })
    .nullable()
    .describe('While set, clocks are paused and nobody plays'),
  notice: z
    .object({ id, text: z.string(), until: time })
    .nullable()
    .describe('A word from the administrators to everyone'),
});
export type SiteStatus = z.output<typeof siteStatusSchema>;
