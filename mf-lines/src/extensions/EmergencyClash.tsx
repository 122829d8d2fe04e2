import type { Extension } from '@patchbay/shared-api';
import { Badge, Flex, Notice } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

interface Props {
  entry: Pick<Extension, 'extension' | 'dials_emergency'>;
}

/** An extension's digits, with a warning if a phone may take them for an emergency code. */
export function ExtensionDigits({ entry: { extension, dials_emergency } }: Props): ReactElement {
  const t = useTexts();
  return (
    <Flex align="center" gap="2" wrap="wrap">
      {extension}
      {dials_emergency && <Badge tone="danger">{t('extensions.dialsEmergency')}</Badge>}
    </Flex>
  );
}

export function EmergencyClashNotice({ entry: { extension, dials_emergency } }: Props): ReactNode {
  const t = useTexts();
  return (
    dials_emergency && <Notice tone="danger">{t('extensions.dialsEmergencyHint', { extension })}</Notice>
  );
}
