import { crc32 } from 'node:zlib';
import { invalidInput, type Refusal } from '@parlour/protocol';
import type { Asked } from '../../call.ts';

type Logo = NonNullable<Asked<'brand.set'>['logo']>;

interface Size {
  readonly width: number;
  readonly height: number;
}

const signature = Buffer.from('89504e470d0a1a0a', 'hex');

/** Why these images cannot be the logo, or null. */
export function refuseLogo(logo: Logo): Refusal<'invalid_input'> | null {
  function refuse(use: keyof Logo, wanted: string, fits: (size: Size) => boolean): Refusal<'invalid_input'> | null {
    const size = measurePng(Buffer.from(logo[use], 'base64'));
    if (!size) return invalidInput(`logo.${use}`, 'The image is not a PNG file, or is damaged');
    if (fits(size)) return null;
    return invalidInput(`logo.${use}`, `The image must be ${wanted} pixels, and is ${size.width} × ${size.height}`);
  }

  return (
    refuse('banner', 'at most 512 × 256', ({ width, height }) => width <= 512 && height <= 256) ??
    refuse('icon', '192 × 192', ({ width, height }) => width === 192 && height === 192) ??
    refuse('largeIcon', '512 × 512', ({ width, height }) => width === 512 && height === 512)
  );
}

/** Null unless the file is a PNG's chunks and nothing else, each with its checksum. The pixels are not decoded. */
function measurePng(file: Buffer): Size | null {
  if (!file.subarray(0, signature.length).equals(signature)) return null;
  const types: string[] = [];
  // A chunk is its data's length, its type, its data, and a checksum of the last two.
  for (let start = signature.length; start < file.length; ) {
    if (start + 12 > file.length) return null;
    const end = start + 8 + file.readUInt32BE(start);
    if (end + 4 > file.length || crc32(file.subarray(start + 4, end)) !== file.readUInt32BE(end)) return null;
    types.push(file.toString('latin1', start + 4, start + 8));
    start = end + 4;
  }
  if (types[0] !== 'IHDR' || !types.includes('IDAT') || types.at(-1) !== 'IEND') return null;
  const size = { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
  return size.width > 0 && size.height > 0 ? size : null;
}
