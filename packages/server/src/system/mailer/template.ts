export type MailValues = Readonly<Record<string, string | number>>;

/**
 * A kind of mail. Its text is in the catalogue, as `mail.<name>.subject` and `mail.<name>.body`, in which a blank line
 * separates paragraphs. With a `link` among the values, `mail.<name>.action` is the label of its button.
 */
export interface MailTemplate {
  readonly name: string;
  readonly description: string;
  /** The key of a message that follows the body. */
  readonly postscript?: string;
  /** For previews and tests. */
  readonly sample: MailValues;
}

export interface Letter {
  readonly template: MailTemplate;
  readonly to: string;
  /** Null for the default language. */
  readonly language: string | null;
  readonly values: MailValues;
  /** Offered in the footer, and to mail programs for one-click unsubscribing by POST. */
  readonly unsubscribeUrl?: string;
}
