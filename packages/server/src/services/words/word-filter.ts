import { type Player, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readWordLists } from '../../data/chat.ts';
import type { Database } from '../../db/database.ts';
import type { Reloadable, Reloader } from '../../system/reloader.ts';
import { unlessChanged } from '../../system/versions.ts';
import { type Mask, makeMask } from './mask.ts';

const namesRemembered = 10_000;

/** The word filter as administrators have left it, kept current on every node. */
export class WordFilter {
  private current = makeMask({ masked: [], allowed: [] });
  /** Every push of a room shows all its names again. */
  private readonly names = new Map<string, string>();
  private readonly source: Reloadable;

  constructor(
    private readonly database: Database,
    reloader: Reloader,
  ) {
    this.source = reloader.register({
      topic: 'words',
      task: {
        name: 'words.reread',
        description: "Reads the word filter's lists again in case a hint was lost.",
        schedule: { everyTicks: 60 },
      },
      reload: async () => {
        this.current = makeMask(await readWordLists(database));
        this.names.clear();
      },
    });
  }

  start(): Promise<void> {
    return this.source.reload();
  }

  readonly mask: Mask = (text) => this.current(text);

  readonly maskName: Mask = (name) => {
    if (this.names.size >= namesRemembered) this.names.clear();
    const masked = this.names.get(name) ?? this.current(name);
    this.names.set(name, masked);
    return masked;
  };

  get(): Answered<'words.get'> {
    return readWordLists(this.database);
  }

  async set(asked: Asked<'words.set'>): Answered<'words.set'> {
    const lists = { masked: [...new Set(asked.masked)], allowed: [...new Set(asked.allowed)] };
    const version = await unlessChanged(this.database.call('chat.setWords', { ...lists, version: asked.version }));
    if (version === 'changed_meanwhile') return new Refusal(version);
    await this.source.invalidate();
    return { version };
  }
}

export function withMaskedName(player: Player, mask: Mask | undefined): Player {
  const name = mask?.(player.name) ?? player.name;
  return name === player.name ? player : { ...player, name };
}
