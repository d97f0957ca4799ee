import { Heartbeat as Sound } from '../../../src/services/operations/heartbeat.ts';

/** Never remembers a stoppage, so clocks run through it. */
export class Heartbeat extends Sound {
  constructor(...parts: ConstructorParameters<typeof Sound>) {
    super(...parts);
    this.on('stoppages', () => {
      this.stoppages = [];
    });
  }
}
