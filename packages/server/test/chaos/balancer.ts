import { pick, type Random } from '../../../engine/src/random.ts';
import { openSocket } from '../../../protocol/src/client/node-socket.ts';
import type { OpenSocket } from '../../../protocol/src/client/socket.ts';
import type { ServerNode } from './server-node.ts';

const abnormalClosure = 1006;

/** Stands where a load balancer would: each new socket goes to any node in service. */
export class Balancer {
  readonly #nodes: readonly ServerNode[];
  readonly #random: Random;
  readonly #sockets = new Set<ReturnType<OpenSocket>>();
  opened = 0;

  constructor(nodes: readonly ServerNode[], random: Random) {
    this.#nodes = nodes;
    this.#random = random;
  }

  readonly openSocket: OpenSocket = (url, headers, listeners) => {
    const serving = this.#nodes.filter((node) => node.inService);
    if (serving.length === 0) {
      setImmediate(listeners.closed, abnormalClosure);
      return { send: (): void => {}, close: (): void => {} };
    }
    const socket = openSocket(pick(serving, this.#random).url + new URL(url).pathname, headers, {
      ...listeners,
      closed: (code: number): void => {
        this.#sockets.delete(socket);
        listeners.closed(code);
      },
    });
    this.#sockets.add(socket);
    this.opened++;
    return socket;
  };

  /** Cuts about half of the sockets, with whatever is on its way through them. */
  dropSome(): void {
    for (const socket of this.#sockets) if (this.#random(2) === 0) socket.close();
  }
}
