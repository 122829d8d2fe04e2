// Gathers a built release for the server, which is what judges it.
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFileName } from '@patchbay/shared-api/rules';
import { CommandError, reasonOf } from '../cli/CommandError';

/** Resolves to a file of the release, or to undefined if it is missing. */
export type Source = (file: string) => Promise<Buffer | undefined>;

export interface Gathered {
  release: { name: string; version: string };
  /** By name, in base64. */
  files: Record<string, string>;
}

/** `folder` is the remote's package, or the `dist` in it. */
function distOf(folder: string): string {
  const dist = [join(folder, 'dist'), folder].find((each) => existsSync(join(each, 'release.json')));
  if (!dist) throw new CommandError(`There is no dist/release.json in ${folder}. Build the remote first.`);
  return dist;
}

/** By script, in base64. The build leaves them in `maps/`, beside `dist/`. */
export function mapsOnDisk(folder: string, scripts: string[]): Record<string, string> {
  const mapsFolder = join(distOf(folder), '../maps');
  const maps = scripts.flatMap((script) => {
    const file = join(mapsFolder, `${script}.map.gz`);
    return existsSync(file) ? [[script, readFileSync(file, 'base64')]] : [];
  });
  return Object.fromEntries(maps);
}

export function onDisk(folder: string): Source {
  const dist = distOf(folder);
  // A link could lead out of the folder.
  return async (file) =>
    lstatSync(join(dist, file), { throwIfNoEntry: false })?.isFile()
      ? readFileSync(join(dist, file))
      : undefined;
}

export function onHost(url: string): Source {
  // Many hosts say whom they allow only to a request that names its origin. Connecting reports a bad PATCHBAY_URL.
  const portal = process.env.PATCHBAY_URL ?? '';
  const { origin } = new URL(URL.canParse(portal) ? portal : 'http://localhost');
  return async (file) => {
    const address = `${url}/${file}`;
    const fail = (error: Error): never => {
      throw new CommandError(`Cannot fetch ${address}: ${reasonOf(error)}.`);
    };
    const response = await fetch(address, { headers: { origin }, signal: AbortSignal.timeout(60_000) }).catch(
      fail,
    );
    if (response.status === 404) return undefined;
    if (!response.ok) throw new CommandError(`${address} answered ${response.status}.`);
    if (file.endsWith('.js') && !response.headers.has('access-control-allow-origin')) {
      throw new CommandError(
        `${address} is served without Access-Control-Allow-Origin, which a browser needs to check its hash.`,
      );
    }
    return Buffer.from(await response.arrayBuffer().catch(fail));
  };
}

export async function gather(described: Source, hosted: Source): Promise<Gathered> {
  const release = parse(await described('release.json'));
  const files: Gathered['files'] = {};
  for (const file of Object.keys(release.files ?? {}).filter(isFileName)) {
    const content = await hosted(file);
    if (content) files[file] = content.toString('base64');
  }
  return { release, files };
}

function parse(json: Buffer | undefined): Gathered['release'] & { files?: object } {
  if (!json) throw new CommandError('release.json is missing.');
  try {
    const release = JSON.parse(json.toString());
    if (typeof release?.name !== 'string') throw new Error('it names no remote');
    return release;
  } catch (cause) {
    throw new CommandError(`release.json cannot be read: ${reasonOf(cause)}.`, { cause });
  }
}
