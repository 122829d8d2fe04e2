/** A reason not to start that the operator can act on. It is printed as one line, with no stack trace. */
export class StartError extends Error {
  override name = 'StartError';
}

/** The `code` that Node and PostgreSQL put on their errors. */
export function errorCode(error: unknown): string | undefined {
  const hasCode = typeof error === 'object' && error !== null && 'code' in error;
  return hasCode && typeof error.code === 'string' ? error.code : undefined;
}

/** Node reports a refused connection to a name with several addresses as an error with no message. */
export function errorMessage(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return (hasMessage && String(error.message)) || (errorCode(error) ?? String(error));
}
