import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function OnlineState({ isOnline }: { isOnline: boolean }): ReactElement {
  const t = useTexts();
  return (
    <Badge dot tone={isOnline ? 'success' : 'neutral'}>
      {isOnline ? t('state.online') : t('state.offline')}
    </Badge>
  );
}
