import type { Shell } from './BuiltPortal';
import type { Release } from './release';

export interface PageRequest {
  path: string;
  /** From a cookie that grants nothing: the token is in local storage, which a page request cannot carry. */
  role: string | undefined;
}

/** The shell's HTML, with the registry inlined and the route's code preloaded: two round trips, not five. */
export function renderPage(shell: Shell, registry: { remotes: Release[] }, request: PageRequest): string {
  const links = preloadsFor(shell, registry.remotes, request).map(
    (url) => `<link rel="preload" as="script" href="${encodeURI(url)}">`,
  );
  const json = JSON.stringify(registry).replaceAll('<', '\\u003c');
  const head = [...links, `<script id="registry" type="application/json">${json}</script>`].join('\n');
  return shell.html.replace('</head>', () => `${head}\n</head>`);
}

function preloadsFor({ chunks }: Shell, releases: Release[], { path, role }: PageRequest): string[] {
  const shellFiles = (names: string[]): string[] =>
    names.flatMap((name) => chunks[name] ?? []).map((file) => `/${file}`);
  if (role === undefined || path.startsWith('/pages/auth/')) return shellFiles(['auth']);

  const [best] = releases
    .flatMap((release) => release.routes.map((route) => ({ release, route })))
    .filter(({ route }) => route.role === role && matches(route.path, path))
    .sort((a, b) => fixedSegments(b.route.path) - fixedSegments(a.route.path));
  if (!best) return shellFiles(['console']);

  const { name, version, entry, modules } = best.release;
  const { files = [], shellChunks = [] } = modules[best.route.module] ?? {};
  const remoteFiles = [entry.file, ...files].map((file) => `/remotes/${name}/${version}/${file}`);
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
