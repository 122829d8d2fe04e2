import { getDevice, type Device } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { useRecordOpened } from '@patchbay/shared-platform';
import { Dialog, Notice, QueryView, SidePanel, Stack, Tabs } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { AddDevicesDialog } from '../add/AddDevicesDialog';
import { deviceName } from '../device/deviceName';
import { modelOf } from '../device/modelOf';
import { DeviceDetails } from '../edit/DeviceDetails';
import { DeviceDialog } from '../edit/DeviceDialog';
import { KeysTab } from '../keys/KeysTab';
import { SetupGuide } from '../provisioning/SetupGuide';
import { ReplaceDialog } from '../replace/ReplaceDialog';
import { SipSettings } from '../sip/SipSettings';
import { useTexts } from '../texts';
import { DeviceMenu, type DeviceOverlay } from './DeviceMenu';
import { ProvisioningLog } from './ProvisioningLog';

interface DevicePanelProps {
  deviceId: string;
  /** Shows another device in its place. */
  onOpen: (device: Device) => void;
  onClose: () => void;
}

/** Phones come and go by themselves. */
const refreshEveryMs = 5000;

export function DevicePanel({ deviceId, onOpen, onClose }: DevicePanelProps): ReactElement {
  const t = useTexts();
  const query = useQuery({
    ...getDevice({ device_id: deviceId, embed: ['model', 'ports'] }),
    refetchInterval: ({ state }) => state.data !== undefined && refreshEveryMs,
  });
  const device = query.data;
  useRecordOpened('device', device?.id);
  const [overlay, setOverlay] = useState<DeviceOverlay>();
  const closeOverlay = (): void => setOverlay(undefined);

  return (
    <SidePanel
      title={device ? formatMac(device.mac) : t('panel.title')}
      description={device && [device.line_label, modelOf(device)].filter(Boolean).join(' · ')}
      actions={device && <DeviceMenu device={device} onChoose={setOverlay} />}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(device) => (
          <Stack gap="3">
            {device.status === 'deleted' && <Notice>{t('panel.removed')}</Notice>}
            <Tabs
              param={null}
              tabs={[
                { key: 'details', label: t('panel.details'), content: <DeviceDetails device={device} /> },
                ...(device.customer_id
                  ? [
                      {
                        key: 'keys',
                        label: t('keys.tab'),
                        content: <KeysTab device={device} customerId={device.customer_id} />,
                      },
                    ]
                  : []),
                { key: 'setup', label: t('setup.tab'), content: <SetupGuide device={device} /> },
                {
                  key: 'activity',
                  label: t('panel.activity'),
                  content: <ProvisioningLog deviceId={deviceId} />,
                },
              ]}
            />
            {overlay === 'add' && <AddDevicesDialog onEdit={onOpen} onClose={closeOverlay} />}
            {overlay === 'edit' && (
              <DeviceDialog
                device={device}
                onReplace={() => setOverlay('replace')}
                onRemoved={onClose}
                onClose={closeOverlay}
              />
            )}
            {overlay === 'replace' && (
              <ReplaceDialog device={device} onReplaced={onOpen} onClose={closeOverlay} />
            )}
            {overlay === 'sip' && (
              <Dialog title={t('menu.sip')} description={deviceName(device)} onClose={closeOverlay}>
                <SipSettings device={device} />
              </Dialog>
            )}
          </Stack>
        )}
      </QueryView>
    </SidePanel>
  );
}
