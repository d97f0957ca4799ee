import { hash, verify } from '@node-rs/argon2';

/** The library's default algorithm is argon2id. Each hash records its own costs, so these may be raised later. */
const costs = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(canonical(password), costs);
}

/** With no stored hash it does the same work, so that the time taken does not tell which addresses are known. */
export async function verifyPassword(password: string, storedHash: string | undefined): Promise<boolean> {
  if (storedHash) return verify(storedHash, canonical(password));
  await hashPassword(password);
  return false;
}

/** Keyboards differ in how they encode an accented letter. */
function canonical(password: string): string {
  return password.normalize('NFKC');
}
