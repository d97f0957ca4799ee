import { useStore } from '@parlour/client-kit/store.ts';
import { useServices } from '../app/services.ts';
import type { Translator } from './translator.ts';

/** The one way to the catalogue. Components that use it are redrawn when the language changes. */
export function useTranslation(): Translator {
  return useStore(useServices().languages.translator);
}
