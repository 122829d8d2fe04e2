import { listDevices } from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import { EmptyState, TextLink } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Router } from 'lucide-react';
import type { ReactElement } from 'react';
import { DeviceState } from '../device/DeviceState';
import { Mac } from '../device/Mac';
import { portsInUse } from '../device/portsInUse';
import { useTexts } from '../texts';

export function CustomerDevices({ customerId }: SlotProps['customer.section/v1']): ReactElement {
  const t = useTexts();
  return (
    <TableCard
      title={t('section.title')}
      query={useQuery(listDevices({ customer_id: customerId, limit: 10 }))}
      columns={[
        { header: t('field.mac'), cell: ({ mac }) => <Mac mac={mac} /> },
        { header: t('field.brand'), hideBelow: 'md', cell: (device) => device.brand_name },
        { header: t('field.model'), cell: (device) => device.model_name },
        { header: t('section.portsInUse'), hideBelow: 'md', cell: (device) => portsInUse(t, device) },
        { header: t('field.status'), cell: (device) => <DeviceState device={device} /> },
      ]}
      more={
        <TextLink to={paths.devices('customer', { customer_id: customerId })}>{t('section.all')}</TextLink>
      }
      empty={<EmptyState icon={Router} title={t('section.empty')} description={t('section.emptyHint')} />}
    />
  );
}
