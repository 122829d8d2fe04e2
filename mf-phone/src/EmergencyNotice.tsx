import { Notice, Text } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import type { Emergency } from './phone/state';
import { useTexts } from './texts';

export function EmergencyNotice({ emergency }: { emergency: Emergency }): ReactElement {
  const t = useTexts();
  const { emergency_address: address, can_call_out } = emergency;
  if (!can_call_out) return <Notice tone="warning">{t('emergency.noTrunk')}</Notice>;
  if (address === null) return <Notice tone="warning">{t('emergency.none')}</Notice>;
  return (
    <Text fontSize="xs" color="fg.muted">
      {t('emergency.address', { address })}
    </Text>
  );
}
