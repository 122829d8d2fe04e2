import { listDevices } from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, TextLink } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus, Router } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LazyAddDevicesDialog } from '../add/LazyAddDevicesDialog';
import { brandName } from '../device/catalogueNames';
import { DeviceState } from '../device/DeviceState';
import { DeviceTitle } from '../device/DeviceTitle';
import { portsInUse } from '../device/portsInUse';
import { lineColumn } from '../list/deviceList';
import { DevicePanelOutlet } from '../panel/DevicePanelOutlet';
import { useDevicePanel } from '../panel/useDevicePanel';
import { useTexts } from '../texts';

const LazyDeviceSelector = lazyOverlay(async () => (await import('../assign/DeviceSelector')).DeviceSelector);

export function CustomerDevices({ customerId }: SlotProps['customer.section/v1']): ReactElement {
  const t = useTexts();
  const panel = useDevicePanel();
  const [dialog, setDialog] = useState<'add' | 'assign'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <TableCard
        title={t('section.title')}
        query={useQuery(listDevices({ customer_id: customerId, limit: 10 }))}
        columns={[
          { header: t('field.mac'), cell: (device) => <DeviceTitle device={device} /> },
          lineColumn(t),
          {
            header: t('field.model'),
            hideBelow: 'md',
            cell: (device) => `${brandName(t, device.brand_name)} ${device.model_name}`,
          },
          { header: t('section.portsInUse'), hideBelow: 'md', cell: (device) => portsInUse(t, device) },
          { header: t('field.status'), cell: (device) => <DeviceState device={device} /> },
        ]}
        rowLink={panel.linkTo}
        actions={
          <>
            <Button writes size="sm" onClick={() => setDialog('assign')}>
              {t('section.assign')}
            </Button>
            <Button writes size="sm" icon={Plus} onClick={() => setDialog('add')}>
              {t('section.add')}
            </Button>
          </>
        }
        more={
          <TextLink to={paths.devices('customer', { customer_id: customerId })}>{t('section.all')}</TextLink>
        }
        empty={<EmptyState icon={Router} title={t('section.empty')} description={t('section.emptyHint')} />}
      />
      {dialog === 'add' && (
        <LazyAddDevicesDialog owner={{ id: customerId }} onEdit={panel.open} onClose={close} />
      )}
      {dialog === 'assign' && <LazyDeviceSelector customerId={customerId} onClose={close} />}
      <DevicePanelOutlet />
    </>
  );
}
