import { showNumber } from '@patchbay/shared-api/rules';
import type { SlotProps } from '@patchbay/shared-platform';
import { IconButton } from '@patchbay/shared-ui/core';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { withPlus } from '../phone/dialable';
import { phone } from '../phone/Phone';
import { useTexts } from '../texts';
import { useVoiceLines } from './useVoiceLines';

/** One slip must not call these. */
const emergencyCodes = /^(911|988)$/;

export function CallButton({ number: given, name }: SlotProps['number.action/v1']): ReactNode {
  const t = useTexts();
  const number = withPlus(given);
  if (!useVoiceLines()?.length || emergencyCodes.test(number)) return null;
  return (
    <IconButton
      icon={Phone}
      label={t('callNamed', { name: name ?? showNumber(number) })}
      onClick={() => phone.call({ number, name })}
    />
  );
}
