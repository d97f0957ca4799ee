import { english } from './en/index.ts';
import { french } from './fr/index.ts';

/** The default language comes first. */
export const shippedLanguages = [
  { code: 'en', name: 'English', direction: 'ltr', messages: english },
  { code: 'fr', name: 'Français', direction: 'ltr', messages: french },
] as const;
