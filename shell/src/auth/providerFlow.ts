import { finishProviderSignIn, startProviderSignIn } from '@patchbay/shared-api';

/** What this tab must remember while it is at the provider. */
export interface Pending {
  flow: string;
  remember: boolean;
  returnTo: string | undefined;
}

const storageKey = 'patchbay.provider';

export async function leaveForProvider(provider: string, wishes: Omit<Pending, 'flow'>): Promise<void> {
  const { url, flow } = await startProviderSignIn.mutationFn({ body: { provider } });
  sessionStorage.setItem(storageKey, JSON.stringify({ flow, ...wishes } satisfies Pending));
  location.assign(url);
}

/** The sign-in that this tab started, once: the provider's code cannot be used twice. */
export function takePendingSignIn(): Pending | null {
  const pending: Pending | null = JSON.parse(sessionStorage.getItem(storageKey) ?? 'null');
  sessionStorage.removeItem(storageKey);
  return pending;
}

/** Resolves to the access token. */
export async function returnFromProvider({ flow, remember }: Pending, answer: string): Promise<string> {
  return (await finishProviderSignIn.mutationFn({ body: { flow, answer, remember } })).access_token;
}
