// Tells the server which releases this user runs, and which of them fail. The user is not troubled if that fails too.
import { reportRemoteUse } from '@patchbay/shared-api';
import type { LiveRelease } from '@patchbay/shared-platform';
import type { Failure } from './reportFailure';

/** Once for each user and release. */
export function reportUse({ name, version }: LiveRelease, userId: string): void {
  const [key, use] = [`patchbay.used.${name}`, `${userId} ${version}`];
  if (localStorage.getItem(key) === use) return;
  reportRemoteUse
    .mutationFn({ body: { name, version } })
    .then(() => localStorage.setItem(key, use))
    .catch(() => undefined);
}

export function report(failure: Failure): void {
  import(/* webpackChunkName: "reportFailure" */ './reportFailure')
    .then(({ reportFailure }) => reportFailure(failure))
    .catch(() => undefined);
}
