import type { I18n } from '../i18n/i18n.ts';
import type { Letter } from './template.ts';

type MessageKey = Parameters<I18n['translate']>[1];

interface Link {
  readonly label: string;
  readonly url: string;
}

/** The parts of a mail, all plain text. */
export interface MailText {
  readonly language: string;
  readonly direction: 'ltr' | 'rtl';
  readonly subject: string;
  readonly paragraphs: readonly string[];
  readonly action: (Link & { readonly help: string }) | null;
  readonly footer: string;
  readonly unsubscribe: Link | null;
}

/** Translates a letter into its language, or into the default one if that is no longer offered. */
export function translateLetter(i18n: I18n, letter: Omit<Letter, 'to'>): MailText {
  const { template, values, unsubscribeUrl } = letter;
  const language = i18n.negotiate(letter.language);
  const offered = i18n.languages().find(({ code }) => code === language);

  function say(key: MessageKey): string {
    return storable(i18n.translate(language, key, values));
  }

  function part(name: 'subject' | 'body' | 'action'): string {
    return say(`mail.${template.name}.${name}` as MessageKey);
  }

  const body = template.postscript ? `${part('body')}\n\n${say(template.postscript as MessageKey)}` : part('body');
  return {
    language,
    direction: offered?.direction ?? 'ltr',
    subject: part('subject').replace(/\s+/g, ' ').trim(),
    paragraphs: body.trim().split(/\n\s*\n/),
    action:
      values.link === undefined
        ? null
        : { label: part('action'), url: webAddress(String(values.link)), help: say('mail.linkHelp') },
    footer: say('mail.footer'),
    unsubscribe: unsubscribeUrl ? { label: say('mail.unsubscribe'), url: webAddress(unsubscribeUrl) } : null,
  };
}

/** Without control characters or half of a surrogate pair. Postgres would refuse some, and roll back the transaction. */
export function storable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '');
}

function webAddress(text: string): string {
  // The error leaves the link out, since it would be logged.
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new Error('A link in a mail must be a whole web address');
  return new URL(text).href;
}

/** Inline, since many mail programs drop style sheets. */
const styles = {
  page: 'margin:0;padding:24px 12px;background:#f5efe4;color:#2b2420;font:16px/1.5 system-ui,Arial,sans-serif',
  column: 'max-width:560px;margin:0 auto;overflow-wrap:anywhere',
  card: 'padding:24px;background:#fffdf8;border:1px solid #e2d7c3;border-radius:10px',
  heading: 'margin:0 0 16px;font:bold 22px/1.3 Georgia,serif',
  paragraph: 'margin:0 0 16px',
  button: 'display:inline-block;padding:12px 22px;border-radius:8px;color:#fff;font-weight:bold;text-decoration:none',
  small: 'margin:16px 0 0;color:#655a50;font-size:13px',
  smallLink: 'color:#655a50',
};

export function renderText({ paragraphs, action, footer, unsubscribe }: MailText): string {
  const signature = ['-- ', footer, ...linkLines(unsubscribe)].join('\n');
  return `${[...paragraphs, linkLines(action).join('\n'), signature].filter(Boolean).join('\n\n')}\n`;
}

export function renderHtml(mail: MailText, buttonColour = '#24594a'): string {
  const { language, direction, subject, paragraphs, action, footer, unsubscribe } = mail;
  // Said again inside the body, because webmail throws the outer element away.
  const locale = `lang="${escapeHtml(language)}" dir="${direction}"`;
  return [
    '<!doctype html>',
    `<html ${locale}>`,
    '<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(subject)}</title></head>`,
    `<body style="${styles.page}"><div ${locale} style="${styles.column}"><div style="${styles.card}">`,
    `<h1 style="${styles.heading}">${escapeHtml(subject)}</h1>`,
    ...paragraphs.map((text) => `<p style="${styles.paragraph}">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`),
    ...(action
      ? [
          `<p style="${styles.paragraph}">${anchor(action, `${styles.button};background:${buttonColour}`)}</p>`,
          `<p style="${styles.small}">${escapeHtml(action.help)}<br><span dir="ltr">${escapeHtml(action.url)}</span></p>`,
        ]
      : []),
    '</div>',
    `<p style="${styles.small}">${escapeHtml(footer)} ${unsubscribe ? anchor(unsubscribe, styles.smallLink) : ''}</p>`,
    '</div></body></html>',
  ].join('\n');
}

function linkLines(link: Link | null): string[] {
  return link ? [link.label, link.url] : [];
}

function anchor({ label, url }: Link, style: string): string {
  return `<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
