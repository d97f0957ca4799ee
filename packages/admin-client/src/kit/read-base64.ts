/** A file's own bytes, so that the server can tell its encoding. */
export async function readBase64(file: File): Promise<string> {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
}
