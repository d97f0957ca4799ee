import { createHash } from 'node:crypto';
import { botLevelsOf, type JsonSchema, jsonSchemaOf, type Rules } from '@parlour/engine';
import { type Game, messageKeysOf } from '@parlour/loader';
import type { GameListing } from '@parlour/protocol';
import { formatsFor } from '@parlour/rooms';

type Files = ReadonlyMap<string, Uint8Array>;
type Description = Omit<GameListing, 'idleSeconds' | 'tuning'>;

/** What clients are told of the installed games, and the files that they fetch for them. */
export class GameListings {
  /** By address, relative to the site's base. */
  readonly files = new Map<string, Uint8Array>();
  private readonly descriptions: ReadonlyMap<Rules, Description>;

  constructor(games: readonly Game[]) {
    this.descriptions = new Map(games.map((game) => [game.rules, this.publish(game)]));
  }

  describe(rules: Rules): Description {
    const description = this.descriptions.get(rules);
    if (!description) throw new Error(`The game ${rules.id} is not installed`);
    return description;
  }

  /** For the OpenAPI document, as `game.<id>.move`. */
  schemas(games: readonly Rules[]): Record<string, JsonSchema> {
    const sides = { options: 'input', move: 'input', view: 'output' } as const;
    const named = games.flatMap(({ id, schemas }) =>
      (['options', 'move', 'view'] as const).map((part) => [
        `game.${id}.${part}`,
        jsonSchemaOf(schemas?.[part], sides[part]),
      ]),
    );
    return Object.fromEntries(named.filter(([, schema]) => schema !== null));
  }

  private publish({ rules, board }: Game): Description {
    const { id, version, seats, minutes, schemas, icon } = rules;
    const { prefix, name, tagline } = messageKeysOf(rules);
    // A game of one seat has none for a bot.
    const botLevels = seats.max > 1 ? [...botLevelsOf(rules)] : [];
    const boardFolder = board && this.addFolder(board);
    return {
      id,
      version,
      seats: { min: seats.min, max: seats.max },
      minutes: minutes ? { min: minutes.min, max: minutes.max } : null,
      bots: botLevels.length > 0,
      botLevels,
      substitute: rules.substitute,
      habits: !!rules.habits,
      name,
      tagline,
      messagePrefix: prefix,
      icon: icon ? `${this.addFolder(new Map([['icon.svg', asImage(icon)]]))}icon.svg` : null,
      board: board && `${boardFolder}board.js`,
      boardStyles: board?.has('board.css') ? `${boardFolder}board.css` : null,
      options: jsonSchemaOf(schemas?.options, 'input'),
      move: board ? null : jsonSchemaOf(schemas?.move, 'input'),
      unranked: !!rules.unranked,
      listsMoves: !!rules.legalMoves,
      formats: formatsFor(rules),
      firstGame: rules.firstGame ?? null,
      listsWritten: !!rules.written,
      joinsLate: !!rules.join,
    };
  }

  /** The address follows from the content alone, so nodes agree on it and browsers may keep it for ever. */
  private addFolder(files: Files): string {
    const hash = createHash('sha256');
    for (const [name, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) hash.update(name).update(bytes);
    const folder = `api/games/${hash.digest('hex').slice(0, 16)}/`;
    for (const [name, bytes] of files) this.files.set(folder + name, bytes);
    return folder;
  }
}

/** Markup that is written for a page often lacks the namespace, and is then no image. */
function asImage(svg: string): Uint8Array {
  return Buffer.from(svg.trim().replace(/<svg(?![^>]*\sxmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"'));
}
