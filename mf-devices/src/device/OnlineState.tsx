import { Badge, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function OnlineState({ isOnline }: { isOnline: boolean }): ReactElement {
  const t = useTexts();
  return isOnline ? (
    <Span color="fg.muted">{t('state.online')}</Span>
  ) : (
    <Badge dot tone="warning">
      {t('state.offline')}
    </Badge>
  );
}
