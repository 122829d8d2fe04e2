import { lazyOverlay } from '@patchbay/shared-ui/core';

export const LazyMoveE911Dialog = lazyOverlay(async () => (await import('./MoveE911Dialog')).MoveE911Dialog);
