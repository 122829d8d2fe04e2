import { Notice, Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function EmergencyNotice({ address }: { address: string | null }): ReactElement {
  const t = useTexts();
  if (address === null) return <Notice tone="warning">{t('emergency.none')}</Notice>;
  return (
    <Text fontSize="xs" color="fg.muted">
      {t('emergency.address', { address })}
    </Text>
  );
}
