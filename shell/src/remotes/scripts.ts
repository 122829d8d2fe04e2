// Every script of every remote is fetched here, so none runs unless it matches its hash in the registry.
import type { LiveRelease } from '@patchbay/shared-platform';

/** Shorter than the limit on loading a module, so that a Retry finds the script given up. */
const timeLimitMs = 8000;

const hashes = new Map<string, string>();
const attempts = new Map<string, number>();
/** For each script on its way, a function that drops its request for a new one. */
const underway = new Map<string, () => void>();

export function folderOf({ name, version, url }: LiveRelease): string {
  return new URL(url ?? `/remotes/${name}/${version}/`, location.href).href;
}

/** Makes a release's files loadable, and returns the address of its entry. */
export function trust(release: LiveRelease): string {
  const folder = folderOf(release);
  for (const [file, hash] of Object.entries(release.files)) hashes.set(folder + file, hash);
  return folder + release.entry.file;
}

/** A module fails with its first script. Others may still hang, and webpack would make a Retry wait for those. */
export function restartScriptsOf(release: LiveRelease): void {
  for (const [url, restart] of [...underway]) if (url.startsWith(folderOf(release))) restart();
}

/** The page's preloads may have failed too, and the browser would answer each first request from those. */
export function bypassPreloadsOf(release: LiveRelease): void {
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=preload]'))
    if (href.startsWith(folderOf(release)) && !attempts.has(href)) attempts.set(href, 1);
}

export function loadScript(address: string): Promise<void> {
  const url = new URL(address, location.href).href;
  const integrity = hashes.get(url);
  if (!integrity) return Promise.reject(new Error(`${url} is not a file of a live release.`));

  // Each retry has an address of its own, or the browser would join it to a request that hangs.
  const attempt = attempts.get(url) ?? 0;
  attempts.set(url, attempt + 1);
  const script = Object.assign(document.createElement('script'), {
    src: attempt > 0 ? `${url}?attempt=${attempt}` : url,
    integrity,
    crossOrigin: 'anonymous',
  });

  const loading = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const { signal } = loading;
    const fail = (reason: string): void => reject(new Error(`${url.split('/').at(-1)} ${reason}`));
    const timer = setTimeout(() => fail(`did not arrive in ${timeLimitMs / 1000} seconds.`), timeLimitMs);
    signal.addEventListener('abort', () => clearTimeout(timer));
    // A script that throws still counts as loaded, and only the window hears of it.
    addEventListener('error', (event) => event.filename === script.src && fail(`threw ${event.message}`), {
      signal,
    });
    script.onerror = () => fail('could not be fetched, or does not match its hash.');
    script.onload = () => resolve();
    underway.set(url, () => resolve(loadScript(url)));
    document.head.append(script);
  }).finally(() => {
    if (attempts.get(url) === attempt + 1) underway.delete(url);
    loading.abort();
    script.remove();
  });
}
