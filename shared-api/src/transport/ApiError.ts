/** A call that was refused or did not get through. Its message is fit to show. */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    /** The HTTP status, or 0 when no answer could be read. */
    readonly status: number,
    message: string,
    /** A message for each field at fault. Forms show them beside the fields. */
    readonly fields: Record<string, string> = {},
    /** The record as it is now, when the change was based on values that someone else has changed. */
    readonly current?: object,
  ) {
    super(message);
  }
}

/** A write that the server may or may not have carried out. Sent again unchanged, it happens once. */
export class UnknownOutcome extends ApiError {}
