import {
  botSight,
  type Choice,
  type Input,
  type Rejection,
  type Step,
  submit,
  submitThinking,
  thinksDeeper,
} from '@parlour/engine';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { LiveMatch } from '../matches/match.ts';
import type { Thinkers } from './thinkers.ts';

/** The longest that an input waits for all the bots that it prompts. */
const maxWaitMs = 1000;
/** An input is not stored while it waits, and its sender's next turn has begun. So it waits less as the clock runs down. */
const maxPartOfClock = 0.1;

/** Gets the answers of the bots that move in the same reply, so that they can be stored with the input. */
export class Replies {
  constructor(
    private readonly thinkers: Thinkers,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Gives a promise only if the match has a bot that thinks in a thread. */
  submit(live: LiveMatch, input: Input): Step[] | Rejection | Promise<Step[] | Rejection> {
    const { rules, state } = live;
    const warn = (err: unknown, seat: number): void =>
      this.logger.warn({ err, match: live.id, game: rules.id, seat }, 'A bot has failed, and the match goes on');
    if (!thinksDeeper(rules, state)) return submit(rules, state, input, warn);

    const leftMs = (state.deadline ?? Number.POSITIVE_INFINITY) - input.at;
    const until = this.clock.now() + Math.min(maxWaitMs, maxPartOfClock * leftMs);
    return submitThinking(rules, state, input, warn, async (match, seat): Promise<Choice> => {
      const withinMs = until - this.clock.now();
      if (withinMs <= 0) return null;
      const { terms, turn, at } = match;
      const asked = { sight: botSight(rules, match, seat), seed: terms.seed, purpose: `bot:${turn}:${seat}`, at };
      try {
        return await this.thinkers.chooseSoon(rules, asked, withinMs);
      } catch (err) {
        warn(err, seat);
        return null;
      }
    });
  }
}
