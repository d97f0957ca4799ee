import { type Editing, useDrafts } from '../kit/drafts.tsx';
import type { Constant } from './values.ts';

/** A draft is the text of a constant's field, which need not be a valid value. */
export function useConstantDrafts(): (constant: Constant) => Editing<string> {
  const edit = useDrafts('constants', 'Constants');
  return ({ name, value, version }) => edit({ name, value: String(value), version });
}
