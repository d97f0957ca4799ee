import type { Host } from 'parlour/board';
import type { EmpiresMove, EmpiresOptions, EmpiresView, Own } from '../schemas.ts';

export type EmpiresHost = Host<EmpiresView, EmpiresMove, EmpiresOptions>;

/** The host of someone who has an empire. */
export interface Ruler extends EmpiresHost {
  readonly seat: number;
  readonly you: Own;
}

export function rulerOf(host: EmpiresHost): Ruler | null {
  const { seat, view } = host;
  return seat === null || view.you === null ? null : { ...host, seat, you: view.you };
}
