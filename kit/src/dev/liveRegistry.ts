import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Registry, Release } from '@patchbay/shared-platform/config';

/** Stands where a content hash would, so that a live remote keeps one address across edits. */
export const liveVersion = 'live';

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

/** Answers with the portal's registry, in which the remotes that are being edited replace their releases. */
export function liveRegistry(portalUrl: string, devUrl: string, names: string[]): Middleware {
  const read = async (): Promise<Registry> => {
    const registry = await fetchJson<Registry>(`${portalUrl}/registry.json`);
    const live = await Promise.all(
      names.map((name) => fetchJson<Release>(`${devUrl}/remotes/${name}/${liveVersion}/release.json`)),
    );
    const others = registry.remotes.filter(({ name }) => !names.includes(name));
    return {
      ...registry,
      // Calls go through the proxy, since the API does not allow this origin.
      api_url: undefined,
      remotes: [...others, ...live.map((release) => ({ ...release, version: liveVersion }))],
    };
  };
  return (_request, response, next) => {
    read().then(
      (registry) => response.setHeader('content-type', 'application/json').end(JSON.stringify(registry)),
      next,
    );
  };
}

export async function fetchJson<Answer>(url: string): Promise<Answer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}
