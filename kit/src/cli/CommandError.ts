/** What the user can act on. It is printed as one line, with no stack. */
export class CommandError extends Error {
  override name = 'CommandError';
}

/** Why something failed. `fetch` keeps that in `cause`, where a refused connection may have only a code. */
export function reasonOf(error: unknown): string {
  const { message, code } = Object(Object(error).cause ?? error);
  return String(message || code || error);
}
