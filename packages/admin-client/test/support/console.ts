import { firstAdministrator } from '../../../server/test/support/server.ts';
import { useSite } from '../../../web-client/test/support/site.ts';
import type { Visitor } from '../../../web-client/test/support/visitor.ts';

const adminRoot = process.env.PARLOUR_ADMIN_ROOT ?? `${import.meta.dirname}/../../../../dist/admin`;

export async function logIn(visitor: Visitor, { email, password } = firstAdministrator) {
  await visitor.page.getByLabel('E-mail address').fill(email);
  await visitor.page.getByLabel('Password', { exact: true }).fill(password);
  await visitor.button('Log in').click();
}

/** Both sites, on one server and in one browser. */
export function useConsole(options: Parameters<typeof useSite>[0] = {}) {
  const site = useSite({ adminRoot, ...options });
  type VisitOptions = Parameters<typeof site.visitor>[1];

  /** Someone at the admin site who has not logged in. */
  function stranger(visitOptions?: VisitOptions) {
    return site.visitor('Administrator', { siteUrl: `${site.server.url}/admin/`, ...visitOptions });
  }

  /** An administrator, logged in and at this page. */
  async function administrator(path = '', visitOptions?: VisitOptions, credentials = firstAdministrator) {
    const visitor = await stranger(visitOptions);
    await visitor.page.request.post(`${site.server.url}/api/v1/admin/admin.login`, { data: credentials });
    await visitor.open(path);
    await visitor.page.getByRole('heading', { level: 1 }).waitFor();
    return visitor;
  }

  return Object.assign(site, { stranger, administrator });
}
