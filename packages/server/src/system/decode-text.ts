import { isUtf8 } from 'node:buffer';

/** Reads a file in any encoding that Excel or Notepad saves. Byte order marks go, and every line ends with "\n". */
export function decodeText(bytes: Uint8Array): string {
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and so loses œ, ’ and €.
  const decoder = new TextDecoder(encodingOf(bytes));
  const decoded = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return decoded.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second, third] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  const hasUtf8Mark = first === 0xef && second === 0xbb && third === 0xbf;
  return hasUtf8Mark || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
