import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Database } from '../../db/database.ts';
import type { Procedures, Views } from '../../db/schema/index.ts';
import type { Reloadable, Reloader } from '../reloader.ts';
import { unlessChanged } from '../versions.ts';
import { type Shades, shadesOf } from './shades.ts';

type Stored = Views['brand.looks'];

interface Image {
  /** Relative to the site's. It changes with the bytes. */
  readonly address: string;
  readonly bytes: Uint8Array;
}

type Images = Record<keyof NonNullable<Stored['logo']>, Image>;

/** The site's name, logo and colour, kept current on every node. `change` fires when any node has changed them. */
export class Brand extends EventEmitter<{ change: [] }> {
  /** A null stands for Parlour's own. */
  look: { readonly name: string | null; readonly logo: string | null; readonly shades: Shades | null } = {
    name: null,
    logo: null,
    shades: null,
  };
  images: Images | null = null;
  private stored: Pick<Stored, 'accent' | 'version'> = { accent: null, version: 0 };
  private readonly source: Reloadable;

  constructor(
    private readonly database: Database,
    reloader: Reloader,
  ) {
    super();
    this.source = reloader.register({
      topic: 'brand',
      task: {
        name: 'brand.reread',
        description: "Reads the site's name, logo and colour again in case a hint was lost.",
        schedule: { everyTicks: 60 },
      },
      reload: () => this.read(),
    });
  }

  /** As Postgres has it now. */
  async load(): Promise<Brand['look'] & Brand['stored']> {
    await this.source.reload();
    return { ...this.look, ...this.stored };
  }

  /** Gives the new version. */
  async set(args: Procedures['brand.setLook']['args']): Promise<number | 'changed_meanwhile'> {
    const outcome = await unlessChanged(this.database.call('brand.setLook', args));
    await this.source.invalidate();
    return outcome;
  }

  private async read(): Promise<void> {
    const looks = this.database.views.selectFrom('brand.looks').selectAll();
    const row = await looks.where('version', '<>', this.stored.version).executeTakeFirst();
    if (!row) return;
    const { name, accent, logo, version } = row;
    this.stored = { accent, version };
    this.images = logo && { banner: decode(logo.banner), icon: decode(logo.icon), largeIcon: decode(logo.largeIcon) };
    this.look = { name, logo: this.images?.banner.address ?? null, shades: accent === null ? null : shadesOf(accent) };
    this.emit('change');
  }
}

function decode(base64: string): Image {
  const bytes = Buffer.from(base64, 'base64');
  return { address: `api/brand/images/${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.png`, bytes };
}
