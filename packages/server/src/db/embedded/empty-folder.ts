// PGlite's initdb takes more memory than a small machine has. So the build runs it, and packs the folder that it makes.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { startPGlite } from './start-pglite.ts';

export const packName = 'empty-database.json';

interface Pack {
  readonly folders: readonly string[];
  /** Each content once, gzipped and in base 64, since the three databases in a new folder are nearly alike. */
  readonly files: readonly (readonly [content: string, paths: readonly string[]])[];
}

/** Fills an empty folder from the pack beside this module, or by initdb where there is none, as when run from source. */
export async function fillFolder(folder: string, pack = new URL(packName, import.meta.url)): Promise<void> {
  if (!existsSync(pack)) return (await startPGlite(folder)).close();
  const { folders, files }: Pack = JSON.parse(await readFile(pack, 'utf8'));
  for (const path of folders) await mkdir(join(folder, path), { recursive: true });
  for (const [packed, paths] of files) {
    const content = gunzipSync(Buffer.from(packed, 'base64'));
    for (const path of paths) await writeFile(join(folder, path), content);
  }
}

export async function packFolder(folder: string): Promise<string> {
  const folders: string[] = [];
  const files = new Map<string, string[]>();
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = name.replaceAll(sep, '/');
    if ((await stat(join(folder, name))).isDirectory()) folders.push(path);
    else {
      const content = gzipSync(await readFile(join(folder, name))).toString('base64');
      files.set(content, [...(files.get(content) ?? []), path]);
    }
  }
  return JSON.stringify({ folders, files: [...files] } satisfies Pack);
}
