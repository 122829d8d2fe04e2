/** A reason that the switch cannot start, in words for its operator. */
export class SwitchError extends Error {
  override name = 'SwitchError';
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message}: ${error.cause.message}` : error.message;
}
