import { listExtensions, type Extension } from '@patchbay/shared-api';
import { Badge, Flex, Notice } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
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

/** Names the first few of every kind, since in a long list nobody would come upon them. */
export function EmergencyClashes({ customerId }: { customerId?: string }): ReactNode {
  const t = useTexts();
  const { data: found } = useQuery(
    listExtensions({ dials_emergency: 'true', customer_id: customerId, limit: 5 }),
  );
  if (!found?.total) return null;
  const names = found.data.map(({ extension, customer_name }) => `${extension} (${customer_name})`);
  return (
    <Notice tone="warning">
      {t('extensions.clashes', {
        count: found.total,
        list: names.join(', ') + (found.total > names.length ? ', …' : ''),
      })}
    </Notice>
  );
}
