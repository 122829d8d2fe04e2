import { reportRemoteFailure, type InputOf } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import type { LiveRelease } from '@patchbay/shared-platform';
import { hasBeenAway, isReady } from '../outage/useOutage';
import { folderOf } from './scripts';

type Report = InputOf<typeof reportRemoteFailure>['body'];

export interface Failure {
  kind: Report['kind'];
  cause: unknown;
  /** Whose it is. Of several, it is the one that is innermost in the stack, if any is. */
  suspects: LiveRelease | LiveRelease[];
  /** The pattern of the page that is open. */
  route?: string;
  /** The release before it failed as well, so the cause is likely elsewhere. */
  isShared?: boolean;
}

/** A handler may fail at each move of the pointer, so a failure is sent once a minute at most. */
const sent = new Set<string>();

export async function reportFailure({ kind, cause, suspects, route, isShared }: Failure): Promise<void> {
  // What the API refuses, or does not answer, is no release's fault.
  if (cause instanceof ApiError) return;
  const places = placesIn(cause);
  const isIn = ({ url }: Place, release: LiveRelease): boolean => url.startsWith(folderOf(release));
  const [release] = Array.isArray(suspects)
    ? places.flatMap((place) => suspects.filter((suspect) => isIn(place, suspect)))
    : [suspects];
  if (!release) return;

  const { name, version } = release;
  const frames = places
    .filter((place) => isIn(place, release))
    .slice(0, 20)
    .map(({ url, ...at }) => ({ file: url.slice(folderOf(release).length), ...at }));
  const message = [...String(cause instanceof Error ? cause.message : cause)].slice(0, 500).join('');
  const key = JSON.stringify([name, version, kind, frames[0] ?? message]);
  if (sent.has(key)) return;
  sent.add(key);
  setTimeout(() => sent.delete(key), 60_000);
  console.warn(`${name} ${version} failed (${kind}).`, cause);
  const during_outage = isShared || hasBeenAway() || !(await isReady());
  await reportRemoteFailure.mutationFn({
    body: { name, version, kind, message, route, frames, during_outage },
  });
}

interface Place {
  url: string;
  line: number;
  column: number;
}

/** Browsers differ in all of a stack's form but its addresses. */
function placesIn(cause: unknown): Place[] {
  const stack = cause instanceof Error ? (cause.stack?.replace(cause.message, '') ?? '') : '';
  return [...stack.matchAll(/(https?:\/\/[^\s()?]+)(?:\?attempt=\d+)?:(\d+):(\d+)/g)].map(
    ([, url = '', line, column]) => ({
      url,
      line: Number(line),
      column: Number(column),
    }),
  );
}
