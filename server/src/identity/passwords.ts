import { hash, verify } from '@node-rs/argon2';

/** Argon2id (the library's default) at OWASP's recommended cost. Never call it inside a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password, { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 });
}

/** Takes as long without a hash as with one, so that timing does not tell which addresses have an account. */
export async function isPassword(
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password);
  await hashPassword(password);
  return false;
}
