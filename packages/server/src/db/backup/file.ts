import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { StartupError } from '../../startup-error.ts';
import { codeOf, reasonOf } from '../driver.ts';
import { type Batch, ContentReader, type Manifest, type OnProgress, UnreadableBackup } from './format.ts';

const CHUNK_BYTES = 256 * 1024;

export interface WriteOptions {
  readonly onProgress?: OnProgress;
  readonly signal?: AbortSignal;
}

/** Checks and compresses `content`. The file takes its name only once it is whole, and on the disk. */
export async function writeBackup(
  file: string,
  content: AsyncIterable<Buffer>,
  { onProgress = (): void => {}, signal }: WriteOptions = {},
): Promise<Manifest> {
  const target = await realpath(file).catch(() => file);
  // Renaming would put a file in place of a device or a pipe.
  if ((await stat(target).catch(() => null))?.isFile() === false) throw new StartupError(`${file} is not a file.`);
  const aside = `${target}.${randomBytes(4).toString('hex')}.partial`;
  const handle = await open(aside, 'wx', 0o600).catch((cause: unknown) => {
    throw new StartupError(`Cannot write ${file}: ${reasonOf(cause)}`, { cause });
  });
  const reader = new ContentReader(onProgress);

  async function* checked(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      reader.read(chunk);
      yield chunk;
    }
  }

  try {
    const gzip = createGzip({ chunkSize: CHUNK_BYTES });
    await pipeline(checked, gzip, (compressed) => writeFile(handle, compressed), { signal });
    const manifest = reader.end();
    await handle.sync();
    await handle.close();
    await rename(aside, target);
    await syncFolder(dirname(target));
    return manifest;
  } catch (error) {
    await handle.close();
    await rm(aside, { force: true });
    throw error instanceof UnreadableBackup ? new Error(`What the database gave ${error.message}`) : error;
  }
}

/** The bytes of a backup file, as they are read. Destroying the stream ends the dump. */
export function compressBackup(content: AsyncIterable<Buffer>): Readable {
  const gzip = createGzip({ chunkSize: CHUNK_BYTES });
  // A failure destroys `gzip`, and so reaches its reader.
  pipeline(content, gzip).catch(() => {});
  return gzip;
}

/** Makes the new name outlast a power cut. Windows and some network shares cannot. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** Hands each batch of rows to `onBatch`, and rejects unless the whole file is valid. */
export async function readBackup(
  file: string,
  onProgress: OnProgress,
  onBatch?: (batch: Batch) => Promise<void>,
): Promise<Manifest> {
  const reader = new ContentReader(onProgress);
  try {
    for await (const chunk of decompress(file)) {
      for (const batch of reader.read(chunk)) await onBatch?.(batch);
    }
    return reader.end();
  } catch (error) {
    throw error instanceof UnreadableBackup ? new StartupError(`${file} ${error.message}.`) : error;
  }
}

async function* decompress(file: string): AsyncGenerator<Buffer> {
  try {
    // A pipe could not be read twice.
    if (!(await stat(file)).isFile()) throw new Error('it is not a file');
    const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
    // A failure destroys `gunzip`, and so is thrown below.
    pipeline(createReadStream(file), gunzip).catch(() => {});
    yield* gunzip;
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw new UnreadableBackup('is cut off');
    const verdict = codeOf(error).startsWith('Z_') ? 'is damaged, or is not a backup' : 'cannot be read';
    throw new UnreadableBackup(`${verdict}: ${reasonOf(error)}`);
  }
}
