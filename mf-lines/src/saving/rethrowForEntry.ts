import { ApiError } from '@patchbay/shared-api/transport';

/** A list is saved whole, so a refusal names `rules.2.code` where the dialog for one entry has `code`. */
export function rethrowForEntry(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const fields = Object.entries(error.fields).map(([path, message]) => [path.replace(/^.*\./, ''), message]);
  throw new ApiError(error.status, error.message, Object.fromEntries(fields), error.current);
}
