import { createRequire } from 'node:module';
import iconv from 'iconv-lite';

const require = createRequire(import.meta.url);

/**
 * Reads a file in UTF-8, UTF-16 or the given Windows code page. Byte order marks go, and every line ends with "\n".
 * There is only one code page to choose, since a short text does not tell them apart.
 */
export function decodeText(bytes: Uint8Array, codePage = 'cp1252'): string {
  // Loaded on first use: it is large, and most servers never read a file.
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', 'utf-8', 'utf-16', codePage],
    noMatchEncoding: codePage,
    maxBytes: bytes.length + 1,
  });
  // UTF-16 without a mark is left unnamed, since iconv finds the byte order of a short text and the detector does not.
  const text = iconv.decode(bytes, encoding ?? 'utf-16');
  return text.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
}
