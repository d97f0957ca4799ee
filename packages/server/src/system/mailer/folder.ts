import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '../../db/database.ts';

const mailFile = /\.eml(\.part)?$/;

/** Deletes the mail that this node has written as files, also if it has been given an SMTP server since. */
export class MailFolder {
  constructor(
    readonly path: string,
    private readonly database: Database,
  ) {}

  async deleteOlderThan(before: number): Promise<void> {
    for (const name of await this.list()) {
      const file = join(this.path, name);
      // Another node may share the folder, and have got there first.
      const found = await stat(file).catch(() => null);
      if (found && found.mtimeMs < before) await rm(file, { force: true });
    }
  }

  /** Looks at every erased letter each time, since a file may be written just after its letter was erased. */
  async deleteErased(): Promise<void> {
    if (!existsSync(this.path)) return;
    const letters = await this.database.views.selectFrom('mail.erasedLetters').select('id').execute();
    if (letters.length === 0) return;
    const erased = new Set(letters.map(({ id }) => id));
    for (const name of await this.list()) {
      if (erased.has(name.replace(mailFile, ''))) await rm(join(this.path, name), { force: true });
    }
  }

  private async list(): Promise<string[]> {
    return existsSync(this.path) ? (await readdir(this.path)).filter((name) => mailFile.test(name)) : [];
  }
}
