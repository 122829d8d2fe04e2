import { lazyOverlay } from '@patchbay/shared-ui/core';

export const DeckDialog = lazyOverlay(async () => (await import('./DeckDialog')).DeckDialog);
export const DefaultsDialog = lazyOverlay(async () => (await import('./DefaultsDialog')).DefaultsDialog);
