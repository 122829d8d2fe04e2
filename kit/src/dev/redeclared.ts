import { unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'webpack';
import { reasonOf } from '../cli/CommandError';

/** Webpack's settings, by package. */
export type Builds = Record<string, Configuration>;

/** The locale files have the labels of the navigation. */
const declaring = ['remote.config.ts', 'src/locales/en.json', 'src/locales/es.json'];

const declarationsOf = (builds: Builds): string =>
  Object.values(builds)
    .map(({ output }) => output?.hashSalt)
    .join();

/** Resolves to the new settings once a remote declares something else, or to undefined once `stopped` resolves. */
export async function redeclared(
  builds: Builds,
  readBuilds: () => Promise<Builds>,
  stopped: Promise<void>,
): Promise<Builds | undefined> {
  const files = Object.values(builds).flatMap(({ context = '.' }) =>
    declaring.map((file) => join(context, file)),
  );
  const changed = new Promise<Builds>((resolve) => {
    const compare = (): void =>
      void readBuilds().then(
        (next) => declarationsOf(next) !== declarationsOf(builds) && resolve(next),
        (error: unknown) => console.error(reasonOf(error)),
      );
    for (const file of files) watchFile(file, { interval: 500 }, compare);
  });
  try {
    return await Promise.race([changed, stopped.then(() => undefined)]);
  } finally {
    for (const file of files) unwatchFile(file);
  }
}
