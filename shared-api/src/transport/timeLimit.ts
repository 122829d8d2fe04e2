import { ApiError } from './ApiError';

export const timeLimitMs = 30_000;
/** A poor mobile connection. */
const slowestBytesPerMs = 25;

interface Call {
  method: string;
  signal?: AbortSignal;
  uploadBytes: number;
  limitMs?: number;
}

/** Gives up on a server that does not begin to answer. How long the answer then takes is not limited. */
export async function withinTimeLimit(
  exchange: (signal: AbortSignal) => Promise<Response>,
  { method, signal, uploadBytes, limitMs = timeLimitMs }: Call,
): Promise<Response> {
  const call = new AbortController();
  if (signal?.aborted) call.abort(signal.reason);
  signal?.addEventListener('abort', () => call.abort(signal.reason));

  const advice =
    method === 'get' ? 'Try again.' : 'The change may have been made, so look before you try again.';
  const timer = setTimeout(
    () => call.abort(new ApiError(0, `The server did not answer in time. ${advice}`)),
    limitMs + uploadBytes / slowestBytesPerMs,
  );
  return exchange(call.signal).finally(() => clearTimeout(timer));
}
