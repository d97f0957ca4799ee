// The page inside one frame: a game's real board, for one seat or for the shared screen.
import type { BoardModule, Host } from '@parlour/board-kit/contract.ts';
import { type Mounted, mount } from '@parlour/board-kit/mount.ts';
import '@parlour/client-kit/tokens.css';
import '@parlour/client-kit/base.css';
import '@parlour/client-kit/controls.css';
import { type Report, type Scene, send, textOf } from './link.ts';
import './device.css';

function report(message: Report): void {
  parent.postMessage(message, location.origin);
}

function add(parent: HTMLElement, tag: string, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function showFailure(error: unknown): void {
  console.error(error);
  const line = document.querySelector<HTMLElement>('.device-failure') ?? add(document.body, 'p', 'device-failure');
  line.role = 'alert';
  line.textContent = `The board fails: ${String(error)}`;
}

async function loadBoard({ game: { board, hasStyles } }: Scene): Promise<BoardModule> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: `/${board}/board.css` });
  const styled =
    hasStyles && new Promise((resolve) => document.head.appendChild(link).addEventListener('load', resolve));
  const address = `/${board}/board.js`;
  const [module] = await Promise.all([import(/* @vite-ignore */ address), styled]);
  return module;
}

class Device {
  private readonly parts: readonly Mounted<Host>[];
  private pending: readonly unknown[] = [];
  private sending: Promise<unknown> = Promise.resolve();
  private shownAt = 0;
  private readonly drafts = new Map<string, unknown>();

  constructor(
    module: BoardModule,
    private scene: Scene,
  ) {
    const board = add(add(document.body, 'main', 'table-top'), 'div', 'board');
    const aside = module.drawAside && mount(add(document.body, 'aside', 'aside'), module.drawAside, showFailure);
    this.parts = [mount(board, module.default, showFailure), ...(aside ? [aside] : [])];
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.shownAt = performance.now();
    document.documentElement.lang = scene.language;
    document.documentElement.style.colorScheme = scene.theme;
    this.draw();
  }

  private readonly now = (): number => this.scene.now + (this.scene.isRunning ? performance.now() - this.shownAt : 0);

  private readonly drawPlayer: Host['drawPlayer'] = (element, seat, ownName) => {
    element.textContent = (seat === this.scene.seat && ownName) || (this.scene.names[seat] ?? '');
  };

  private readonly send = async (move: unknown): Promise<boolean> => {
    const { seat, turn, game, language } = this.scene;
    if (seat === null) return false;
    this.pending = [...this.pending, move];
    // Not at once, since a board may send while it draws.
    queueMicrotask(() => this.draw());
    const answer = this.sending.then(() => send({ type: 'move', seat, turn, move }));
    this.sending = answer;
    const { refused } = await answer;
    this.pending = this.pending.slice(1);
    this.draw();
    const { t, has } = textOf(game, language);
    const reason = refused && has(`illegal.${refused}`) ? t(`illegal.${refused}`) : refused;
    if (reason) report({ notice: `${JSON.stringify(move)} is refused: ${reason}` });
    return refused === null;
  };

  private draw(): void {
    const { scene, pending, drafts } = this;
    const { seat, game, language, waitingFor, mayMove, turn } = scene;
    const isFree = seat !== null && mayMove.includes(seat);
    const isAwaited = seat !== null && waitingFor.includes(seat) && pending.length === 0;
    const canMove = isFree || isAwaited;
    const draftKey = `${scene.matchKey}:${turn}`;
    const { view, options, names, deadline, seconds, over, result } = scene;
    const host: Omit<Host, 'signal'> = {
      ...{ view, options, seat, names, turn, waitingFor, mayMove, deadline, seconds, over, result, canMove, pending },
      ...textOf(game, language),
      game: game.id,
      locale: language,
      form: seat === null ? 'screen' : 'phone',
      replay: false,
      moves: (canMove && scene.moves) || [],
      unlisted: canMove && scene.moves === null,
      moveSchema: game.moveSchema,
      now: this.now,
      send: this.send,
      resign: () => void (seat !== null && send({ type: 'resign', seat })),
      draft: { get: () => drafts.get(draftKey), set: (value) => void drafts.set(draftKey, value) },
      notes: { get: () => drafts.get(scene.matchKey), set: (value) => void drafts.set(scene.matchKey, value) },
      // Every seat would sound at once.
      audio: () => null,
      drawPlayer: this.drawPlayer,
    };
    document.querySelector('.device-failure')?.remove();
    for (const part of this.parts) part.draw(host);
  }
}

export default function start(): void {
  let device: Promise<Device> | undefined;
  addEventListener('message', ({ source, data: scene }: MessageEvent<Scene>) => {
    if (source !== parent) return;
    device ??= loadBoard(scene).then((module) => new Device(module, scene));
    device.then((loaded) => loaded.show(scene), showFailure);
  });
  addEventListener('error', ({ error }) => error && showFailure(error));
  addEventListener('unhandledrejection', ({ reason }) => showFailure(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) =>
    report({ notice: `The site's security policy blocks the board's ${effectiveDirective}: ${blockedURI}` }),
  );
  report({ ready: true });
}
