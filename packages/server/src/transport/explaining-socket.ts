import { invalidInput, maxInputBytes, Refusal } from '@parlour/protocol';
import { WebSocket } from 'ws';

const faults: ReadonlyMap<number | undefined, Refusal> = new Map<number, Refusal>([
  [1002, invalidInput('', 'The frame breaks the WebSocket protocol')],
  [1007, invalidInput('', 'The frame is not UTF-8')],
  [1008, invalidInput('', 'The message comes in too many pieces')],
  [1009, new Refusal('too_large', { limit: maxInputBytes })],
]);

/** ws closes a socket over a bad frame before it emits any event. This is the one place to say why first. */
export class ExplainingSocket extends WebSocket {
  onFault: ((refusal: Refusal) => void) | null = null;

  override close(code?: number, reason?: string | Buffer): void {
    // ws passes a reason only when it echoes the client's own close.
    const fault = reason === undefined ? faults.get(code) : undefined;
    if (fault && this.readyState === this.OPEN) this.onFault?.(fault);
    super.close(code, reason);
  }
}
