import { Dialog, Tabs } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { deviceName } from '../device/deviceName';
import { SipSettings } from '../sip/SipSettings';
import { useTexts } from '../texts';
import { AutoProvisioning } from './AutoProvisioning';
import { DeviceDetails } from './DeviceDetails';
import { Operations, type OperationsProps } from './Operations';

export function DeviceDialog({
  onClose,
  ...operations
}: OperationsProps & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const { device } = operations;
  return (
    <Dialog title={t('menu.edit')} description={deviceName(device)} onClose={onClose}>
      <Tabs
        param={null}
        tabs={[
          {
            key: 'configuration',
            label: t('edit.configuration'),
            content: <DeviceDetails device={device} />,
          },
          {
            key: 'provisioning',
            label: t('field.autoProvision'),
            content: <AutoProvisioning device={device} />,
          },
          { key: 'operations', label: t('edit.operations'), content: <Operations {...operations} /> },
          { key: 'sip', label: t('sip.title'), content: <SipSettings device={device} /> },
        ]}
      />
    </Dialog>
  );
}
