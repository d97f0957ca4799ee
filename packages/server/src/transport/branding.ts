import type { Look } from '@parlour/protocol';
import type { FastifyInstance } from 'fastify';

type MessageKey = 'site.name' | 'preview.site' | 'preview.invited' | 'preview.invitation';

interface Brand {
  readonly look: Look;
  readonly images: Readonly<Record<'banner' | 'icon' | 'largeIcon', { address: string; bytes: Uint8Array }>> | null;
}

interface Messages {
  translate(acceptLanguage: string | null, key: MessageKey): string;
}

/** The light theme's wall and buttons. */
const wall = '#f3e9d6';
const green = '#1f5a45';

/** A code, a table or a room, by the shape of its address alone: a preview must not tell which of them exist. */
const invitation = /^\/([b-df-hj-np-tv-z]{4,8}|[mr]\/[\w-]{1,64})\/?$/i;

/** The site's name, logo and colour, for what reads them without running a script: tabs, chats and home screens. */
export class Branding {
  constructor(
    private readonly brand: Brand,
    private readonly messages: Messages,
    private readonly publicUrl: () => string,
  ) {}

  /** The tags for the head of the page at this path. Their addresses are relative to the page's base. */
  head(path: string, acceptLanguage: string | null = null): string {
    const tags = /^\/admin(\/|$)/.test(path) ? this.adminTags() : this.playerTags(path, acceptLanguage);
    return [...tags, tag('meta', { name: 'parlour-look', content: JSON.stringify(this.brand.look) })].join('\n    ');
  }

  serve(app: FastifyInstance): void {
    // For a proxy that serves the pages itself.
    app.get<{ Querystring: { path?: unknown } }>('/api/brand/head', ({ query, headers }, reply) =>
      reply.header('cache-control', 'no-store').send(this.head(String(query.path), headers['accept-language'])),
    );
    app.get('/api/brand/manifest', ({ headers }, reply) =>
      reply
        .type('application/manifest+json')
        .headers({ 'cache-control': 'no-cache', vary: 'accept-language' })
        .send(this.manifest(headers['accept-language'])),
    );
    app.get<{ Params: { file: string } }>('/api/brand/images/:file', ({ params }, reply) => {
      const address = `api/brand/images/${params.file}`;
      const image = Object.values(this.brand.images ?? {}).find((each) => each.address === address);
      // Another node may have heard of it first, so the answer must not be kept.
      if (!image) return reply.code(404).header('cache-control', 'no-store').send('Not found\n');
      return reply.type('image/png').header('cache-control', 'max-age=31536000, immutable').send(image.bytes);
    });
  }

  private playerTags(path: string, acceptLanguage: string | null): string[] {
    const say = (key: MessageKey): string => this.messages.translate(acceptLanguage, key);
    const { icon, largeIcon } = this.icons();
    const { shades } = this.brand.look;
    const isInvitation = invitation.test(path);
    const preview = {
      type: 'website',
      site_name: say('site.name'),
      title: say(isInvitation ? 'preview.invited' : 'site.name'),
      description: say(isInvitation ? 'preview.invitation' : 'preview.site'),
      image: this.publicUrl() + largeIcon,
      'image:width': '512',
      'image:height': '512',
    };
    return [
      `<title>${escapeHtml(say('site.name'))}</title>`,
      tag('meta', { name: 'description', content: preview.description }),
      ...Object.entries(preview).map(([name, content]) => tag('meta', { property: `og:${name}`, content })),
      tag('meta', { name: 'twitter:card', content: 'summary' }),
      ...(shades ? [tag('meta', { name: 'theme-color', content: shades.light.primary })] : []),
      this.tabIcon(''),
      tag('link', { rel: 'apple-touch-icon', href: icon }),
      // Browsers otherwise fetch it without the cookie or password that a proxy in front may ask for.
      tag('link', { rel: 'manifest', href: 'api/brand/manifest', crossorigin: 'use-credentials' }),
    ];
  }

  private adminTags(): string[] {
    return [`<title>${escapeHtml(this.brand.look.name ?? 'Parlour')} administration</title>`, this.tabIcon('../')];
  }

  private tabIcon(toRoot: string): string {
    const { images } = this.brand;
    return tag('link', { rel: 'icon', href: images ? toRoot + images.icon.address : 'favicon.svg' });
  }

  private icons(): { icon: string; largeIcon: string } {
    const { images } = this.brand;
    return { icon: images?.icon.address ?? 'icon-192.png', largeIcon: images?.largeIcon.address ?? 'icon-512.png' };
  }

  private manifest(acceptLanguage: string | null = null): object {
    const root = '../../';
    const { icon, largeIcon } = this.icons();
    return {
      name: this.messages.translate(acceptLanguage, 'site.name'),
      description: this.messages.translate(acceptLanguage, 'preview.site'),
      start_url: root,
      scope: root,
      display: 'standalone',
      background_color: wall,
      theme_color: this.brand.look.shades?.light.primary ?? green,
      icons: [
        { src: root + icon, sizes: '192x192', type: 'image/png' },
        { src: root + largeIcon, sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
      ],
    };
  }
}

function tag(name: string, attributes: Readonly<Record<string, string>>): string {
  const pairs = Object.entries(attributes).map(([key, value]) => `${key}="${escapeHtml(value)}"`);
  return `<${name} ${pairs.join(' ')}>`;
}

/** Braces too, because Caddy runs what it includes as a template. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}
