import type { Release } from '@patchbay/shared-platform';

export interface Preview {
  /** Who agreed to it. Whoever signs in next has not. */
  userId: string;
  key: string;
  release: Release;
}

const storageKey = 'patchbay.preview';

export function chosenPreview(userId: string): Preview | undefined {
  const preview: Preview | null = JSON.parse(localStorage.getItem(storageKey) ?? 'null');
  return preview?.userId === userId ? preview : undefined;
}

/** A page keeps to the releases that it opened with, so it is loaded anew. */
export function choosePreview(preview: Preview | null, path: string): void {
  localStorage.setItem(storageKey, JSON.stringify(preview));
  location.assign(path);
}
