const patienceMs = 5000;

/** For a health check, which must answer even when the database's host has gone silent. */
export function promptly<Result>(query: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(Object.assign(new Error('The database did not answer in time.'), { code: 'ETIMEDOUT' })),
      patienceMs,
    );
    query.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
