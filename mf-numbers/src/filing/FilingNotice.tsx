import { Notice } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useTexts } from './texts';
import { useCarrier } from './useCarrier';

/** Whether ports are filed, simulated or only tracked. */
export function FilingNotice(): ReactNode {
  const t = useTexts();
  const { carrier } = useCarrier();
  return carrier && <Notice>{t(`filing.about.${carrier}`)}</Notice>;
}
