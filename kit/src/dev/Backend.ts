import type { Registry } from '@patchbay/shared-platform/config';
import { CommandError, reasonOf } from '../cli/CommandError';
import { fetchJson } from './liveRegistry';

/** What answers for everything that is not being edited. */
export interface Backend {
  url: string;
  apiUrl: string;
  notes: string[];
  stop(): Promise<void>;
}

export async function deployed(portal: string): Promise<Backend> {
  const { api_url = portal } = await fetchJson<Registry>(`${portal}/registry.json`).catch(
    (error: unknown) => {
      throw new CommandError(`There is no portal at ${portal}: ${reasonOf(error)}`);
    },
  );
  const notes = [`Sign in with your account at ${portal}. What you change is changed there.`];
  return { url: portal, apiUrl: api_url, notes, stop: async () => undefined };
}
