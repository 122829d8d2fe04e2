import { releaseFor } from '@patchbay/shared-api/rules';
import type { RegistryEntry } from '../remotes/registry';
import type { Shell } from './builtShell';

export interface Registry {
  remotes: RegistryEntry[];
  demo?: boolean;
  /** Where the browser sends API calls, if not to the page's own origin. */
  api_url?: string;
  /** The switches' WebSockets, which the page's phone may connect to. */
  phone_urls?: string[];
}

/** `role` and `bucket` are from cookies that grant nothing: the token is in local storage, which a page request cannot carry. */
export interface PageRequest {
  path: string;
  role: string | undefined;
  bucket: number;
}

/** The shell's HTML, with the registry inlined and the route's code preloaded: two round trips, not five. */
export function renderPage(shell: Shell, registry: Registry, request: PageRequest): string {
  const releases = registry.remotes.map((entry) => releaseFor<RegistryEntry>(entry, request.bucket));
  const links = preloadsFor(shell, releases, request);
  const json = JSON.stringify(registry).replaceAll('<', '\\u003c');
  const head = [...links, `<script id="registry" type="application/json">${json}</script>`].join('\n');
  return shell.html.replace('</head>', () => `${head}\n</head>`);
}

/** A preload is used only if it is fetched as the script will be, which for a remote's is with its hash. */
function preloadLink(url: string, integrity?: string): string {
  const checked = integrity === undefined ? '' : ` integrity="${integrity}" crossorigin`;
  return `<link rel="preload" as="script" href="${url}"${checked}>`;
}

function preloadsFor({ chunks }: Shell, releases: RegistryEntry[], { path, role }: PageRequest): string[] {
  const shellFiles = (names: string[]): string[] =>
    Object.entries(chunks)
      .filter(([name]) => names.includes(name))
      .flatMap(([, files]) => files.map((file) => preloadLink(`/${file}`)));
  if (role === undefined || path.startsWith('/pages/auth/')) return shellFiles(['auth']);

  const [best] = releases
    .flatMap((release) => release.routes.map((route) => ({ release, route })))
    .filter(({ route }) => route.role === role && matches(route.path, path))
    .sort((a, b) => fixedSegments(b.route.path) - fixedSegments(a.route.path));
  if (!best) return shellFiles(['console']);

  const { name, version, url = `/remotes/${name}/${version}/`, entry, modules, files: hashes } = best.release;
  const { files = [], shellChunks = [] } = modules[best.route.module] ?? {};
  const remoteFiles = [entry.file, ...files].map((file) => preloadLink(url + file, hashes[file]));
  return [...new Set([...shellFiles(['console', ...shellChunks]), ...remoteFiles])];
}

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

/** Only a guess at what the shell's router will choose. A wrong one costs a download, nothing more. */
function matches(pattern: string, path: string): boolean {
  const [expected, actual] = [segmentsOf(pattern), segmentsOf(path)];
  const fits = (segment: string, index: number): boolean =>
    segment.startsWith(':') ? index < actual.length || segment.endsWith('?') : segment === actual[index];
  return actual.length <= expected.length && expected.every(fits);
}

function fixedSegments(pattern: string): number {
  return segmentsOf(pattern).filter((segment) => !segment.startsWith(':')).length;
}
