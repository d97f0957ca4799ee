import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { ServerNode } from '../chaos/server-node.ts';
import { owner } from './api.ts';

/** A built clone of Parlour, at any commit. */
export class Checkout {
  readonly root: string;
  readonly #bin: string;

  constructor(root: string) {
    this.root = root;
    this.#bin = join(root, 'dist/parlour.js');
  }

  /** Runs `parlour` with no inherited setting, and gives what it printed. A failure is thrown. */
  async run(args: readonly string[], variables: NodeJS.ProcessEnv = {}): Promise<string> {
    const options = { cwd: dirname(this.#bin), env: variables };
    return (await promisify(execFile)(process.execPath, [this.#bin, ...args], options)).stdout;
  }

  /** Serves on loopback for as long as `work` takes. */
  async serve<Result>(variables: NodeJS.ProcessEnv, work: (url: string) => Promise<Result>): Promise<Result> {
    const node = new ServerNode(this.#bin, { ADMIN_EMAIL: owner.email, ADMIN_PASSWORD: owner.password, ...variables });
    await node.start();
    try {
      return await work(node.url);
    } finally {
      await node.stop('SIGTERM');
    }
  }
}
