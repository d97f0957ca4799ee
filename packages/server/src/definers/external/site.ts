import type { Operations } from '../../services/operations/index.ts';
import type { Handlers } from '../../session/definer.ts';

export interface SiteParts {
  publicUrl(): string;
  readonly mailer: { readonly hasSmtp: boolean };
  readonly operations: Operations;
}

export function siteHandlers({
  publicUrl,
  mailer,
  operations,
}: SiteParts): Pick<Handlers<'external', null>, 'site.get'> {
  return { 'site.get': () => ({ publicUrl: publicUrl(), sendsMail: mailer.hasSmtp, ...operations.status() }) };
}
