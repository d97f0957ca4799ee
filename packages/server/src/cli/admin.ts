import { text } from 'node:stream/consumers';
import type { ZodType } from 'zod';
import { sendControl } from '../control/client.ts';
import { credentials } from '../control/requests.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { nameDatabase } from './name-database.ts';
import { readPassword } from './password.ts';

export async function admin([address, ...surplus]: readonly string[], settings: Settings): Promise<void> {
  if (surplus.length > 0) {
    throw new StartupError('Give only the address. The password is asked for, or read from a pipe.');
  }
  const email = check('address', credentials.shape.email, address);
  const password = check('password', credentials.shape.password, await readPassword());
  const outcome = await sendControl(settings, 'admin', { email, password }, text);
  const database = nameDatabase(settings);
  if (outcome === 'created') console.log(`Created ${email}, with every privilege, in ${database}.`);
  else console.log(`Reset the password of ${email}, and ended their sessions, in ${database}.`);
}

function check(what: string, schema: ZodType<string>, value: unknown): string {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new StartupError(`That ${what} will not do. ${parsed.error.issues[0]?.message}.`);
}
