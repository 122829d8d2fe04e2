import { patienceMs, silenceError } from './silence';

/** For a health check, which must answer even when the database's host has gone silent. */
export function promptly<Result>(query: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(silenceError()), patienceMs);
    query.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
