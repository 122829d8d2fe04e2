import { finishProviderSignIn, startProviderSignIn } from '@patchbay/shared-api';
import type { FirstStep } from './useSignIn';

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

export function returnFromProvider({ flow, remember }: Pending, answer: string): Promise<FirstStep> {
  return finishProviderSignIn.mutationFn({ body: { flow, answer, remember } });
}
