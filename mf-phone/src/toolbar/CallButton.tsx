import { showNumber } from '@patchbay/shared-api/rules';
import type { SlotProps } from '@patchbay/shared-platform';
import { IconButton } from '@patchbay/shared-ui/core';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEmergency } from '../phone/dialable';
import { phone } from '../phone/Phone';
import { useTexts } from '../texts';
import { useVoiceLines } from './useVoiceLines';

/** Nothing for an emergency number, which one slip must not call. */
export function CallButton({ number, name }: SlotProps['number.action/v1']): ReactNode {
  const t = useTexts();
  if (!useVoiceLines()?.length || isEmergency(number)) return null;
  return (
    <IconButton
      icon={Phone}
      label={t('callNamed', { name: name ?? showNumber(number) })}
      onClick={() => phone.call({ number, name })}
    />
  );
}
