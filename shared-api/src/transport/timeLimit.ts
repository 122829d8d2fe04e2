import { ApiError } from './ApiError';

export const timeLimitMs = 30_000;
/** A poor mobile connection. */
const slowestBytesPerMs = 25;

interface Call {
  /** What the error says. */
  lateness: string;
  signal?: AbortSignal;
  uploadBytes: number;
  limitMs?: number;
}

/** Gives up on a server that does not begin to answer. How long the answer then takes is not limited. */
export async function withinTimeLimit(
  exchange: (signal: AbortSignal) => Promise<Response>,
  { lateness, signal, uploadBytes, limitMs = timeLimitMs }: Call,
): Promise<Response> {
  const call = new AbortController();
  if (signal?.aborted) call.abort(signal.reason);
  signal?.addEventListener('abort', () => call.abort(signal.reason));

  const timer = setTimeout(
    () => call.abort(new ApiError(0, lateness)),
    limitMs + uploadBytes / slowestBytesPerMs,
  );
  return exchange(call.signal).finally(() => clearTimeout(timer));
}
