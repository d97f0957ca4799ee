import type { BoardModule } from '@parlour/board-kit/contract.ts';
import { PageError } from '../i18n/describe-error.ts';
import type { GameListing } from './listing.tsx';

/** By address: the boards that have arrived or are on their way. */
const boards = new Map<string, Promise<BoardModule>>();
let failures = 0;

export function loadDefaultBoard(): Promise<BoardModule> {
  return import('@parlour/board-kit/default-board/index.ts');
}

/** A game's own board with its styles, or else the default board. After a failure, calling it again tries again. */
export function loadBoard({ board, boardStyles }: GameListing): Promise<BoardModule> {
  if (board === null) return loadDefaultBoard();
  const loading =
    boards.get(board) ??
    Promise.all([importBoard(board), boardStyles && addStyles(boardStyles)]).then(
      ([module]) => guarded(module),
      (error: unknown) => {
        console.error(error);
        boards.delete(board);
        failures++;
        throw new PageError('table.boardMissing');
      },
    );
  boards.set(board, loading);
  return loading;
}

function importBoard(address: string): Promise<BoardModule> {
  const url = new URL(address, document.baseURI);
  // Browsers remember a failed import by its address.
  if (failures > 0) url.search = `attempt=${failures}`;
  return import(/* @vite-ignore */ url.href);
}

function addStyles(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (): void => {
      link.remove();
      reject(new Error(`Could not load ${href}`));
    };
    document.head.append(link);
  });
}

/** The page calls these while it draws itself. One that throws must not take the page with it. */
function guarded(module: BoardModule): BoardModule {
  const { legalMoves, announce, usualOptions, beforeReply } = module;
  return {
    ...module,
    legalMoves: legalMoves && orElse(legalMoves, null),
    announce: announce && orElse((before, host) => [announce(before, host) ?? []].flat(), []),
    usualOptions: usualOptions && orElse(usualOptions, {}),
    beforeReply: beforeReply && orElse(beforeReply, null),
  };
}

function orElse<Given extends unknown[], Value>(
  work: (...given: Given) => Value,
  otherwise: NoInfer<Value>,
): (...given: Given) => Value {
  return (...given) => {
    try {
      return work(...given);
    } catch (error) {
      reportError(error);
      return otherwise;
    }
  };
}
