import { ReadOnlyContext } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { PlatformContext, type Platform } from './platform';

export function PlatformProvider({
  platform,
  children,
}: {
  platform: Platform;
  children: ReactNode;
}): ReactElement {
  return (
    <PlatformContext value={platform}>
      <ReadOnlyContext value={platform.session.user.read_only}>{children}</ReadOnlyContext>
    </PlatformContext>
  );
}
