import { z } from 'zod';

export const pageNames = ['privacy', 'terms', 'contact'] as const;
export type PageName = (typeof pageNames)[number];

const shades = z.object({
  accent: z.string().describe('For links and highlights'),
  primary: z.string().describe('For buttons'),
});

export const lookSchema = z.object({
  name: z.string().nullable().describe('Null for Parlour'),
  logo: z.string().nullable().describe("The address of a PNG, relative to the site's"),
  shades: z.object({ light: shades, dark: shades }).nullable().describe('Of the accent colour, for each theme'),
});
/** What an operator has set in place of Parlour's own name, lamp and colours. */
export type Look = z.output<typeof lookSchema>;
