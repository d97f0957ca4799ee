import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Draft } from '../../db/schema/index.ts';
import type { Logger } from '../logger/logger.ts';
import type { Mailbox } from './address.ts';
import { type Carrier, toMessage } from './carrier.ts';

/** Writes each mail as a file that only the server's user may read. */
export function createFileCarrier(folder: string, from: Mailbox, logger: Logger): Carrier {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    destination: folder,

    async deliver(draft: Draft): Promise<void> {
      const { message } = await composer.sendMail(toMessage(draft, from));
      const file = join(folder, `${draft.id}.eml`);
      const aside = `${file}.part`;
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(aside, message, { mode: 0o600 });
      // Dated like the mail, so that it ages by the same clock.
      await utimes(aside, new Date(draft.queuedAt), new Date(draft.queuedAt));
      await rename(aside, file);
      logger.info({ file, template: draft.template }, `SMTP_URL is not set, so a mail was written to ${file}`);
    },

    async cleanUp(before: number): Promise<void> {
      const names = existsSync(folder) ? await readdir(folder) : [];
      for (const name of names.filter((each) => /\.eml(\.part)?$/.test(each))) {
        const file = join(folder, name);
        // Another node may share the folder, and have got there first.
        const found = await stat(file).catch(() => null);
        if (found && found.mtimeMs < before) await rm(file, { force: true });
      }
    },
  };
}
