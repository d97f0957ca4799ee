import type { Catalogue } from '@parlour/games';
import type { Clock } from '../system/clock/clock.ts';

/** What tests put in place of the real thing. */
export interface Overrides {
  readonly clock?: Clock;
  readonly games?: Catalogue;
  /** Where log lines go in place of standard output. */
  readonly logDestination?: { write(line: string): void };
  /** The folders of the built pages. */
  readonly webRoot?: string;
  readonly adminRoot?: string;
  /** How long every node must be silent for it to count as an outage. */
  readonly outageAfterMs?: number;
  /** Check each answer against its command's declaration, as tests do. */
  readonly checkAnswers?: boolean;
}
