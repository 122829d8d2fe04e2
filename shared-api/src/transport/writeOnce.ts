import { ApiError, UnknownOutcome } from './ApiError';

export interface Write {
  method: string;
  url: string;
  body: unknown;
}

/** The writes that may or may not have been carried out, with their idempotency keys. */
const unsettled = new Map<string, { content: string; key: string }>();

const pausesMs = { afterNoAnswer: [200, 600], whileUnfinished: Array.from({ length: 15 }, () => 1000) };
/** An attempt that took longer has tried the user's patience enough. */
const promptFailureMs = 10_000;

/**
 * Carries out a write once, however often it is sent. One whose answer is lost is sent again with the same key, at
 * once and when the user repeats it. A form that was changed in between counts as a new write.
 */
export async function writeOnce(write: Write, attempt: (key: string) => Promise<unknown>): Promise<unknown> {
  const content = contentOf(write.body);
  // A later change of a record replaces an earlier one, whereas each create stands alone.
  const subject = `${write.method} ${write.url} ${write.method === 'post' ? content : ''}`;
  const earlier = unsettled.get(subject);
  const isRepeat = earlier?.content === content;
  // `randomUUID` is missing on a page that is served without TLS.
  const key = isRepeat ? earlier.key : crypto.getRandomValues(new Uint32Array(4)).join('-');
  const again = (): Promise<unknown> => attempt(key).catch((error: unknown) => unlessDeleted(write, error));

  unsettled.delete(subject);
  const startedAt = Date.now();
  try {
    return await (isRepeat ? again() : attempt(key)).catch((error: unknown) => {
      // A file takes long to send, and an import's takes no key.
      const mayResend = !(write.body instanceof Blob) && Date.now() - startedAt < promptFailureMs;
      if (error instanceof UnknownOutcome && mayResend) return learnOutcome(error, again);
      throw error;
    });
  } catch (error) {
    if (!isRefusal(error)) unsettled.set(subject, { content, key });
    throw error;
  }
}

/** Only a success settles it: a route that takes no key may refuse a repeat because the first was carried out. */
async function learnOutcome(first: UnknownOutcome, again: () => Promise<unknown>): Promise<unknown> {
  let latest = first;
  for (let repeats = 0; ; repeats++) {
    const pauseMs = pausesMs[latest.status === 409 ? 'whileUnfinished' : 'afterNoAnswer'][repeats];
    if (pauseMs === undefined) throw latest;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    try {
      return await again();
    } catch (error) {
      if (!(error instanceof UnknownOutcome)) throw latest;
      latest = error;
    }
  }
}

function unlessDeleted({ method }: Write, error: unknown): null {
  if (method === 'delete' && error instanceof ApiError && error.status === 404) return null;
  throw error;
}

function contentOf(body: unknown): string {
  if (body instanceof File) return `${body.name} ${body.size} ${body.lastModified}`;
  return body instanceof Blob ? `${body.type} ${body.size}` : (JSON.stringify(body) ?? '');
}

/** A 429 is given before the key is looked at, so it says nothing of an earlier attempt. */
function isRefusal(error: unknown): boolean {
  if (!(error instanceof ApiError) || error instanceof UnknownOutcome) return false;
  return error.status >= 400 && error.status < 500 && error.status !== 429;
}
