import { PickerGroup, QueryView } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { DevicePorts, type DevicePortsProps } from './DevicePorts';
import type { DeviceResults } from './useAvailableDevices';

interface DeviceGroupProps extends Omit<DevicePortsProps, 'device'> {
  title: string;
  results: DeviceResults;
}

export function DeviceGroup({ title, results, ...choice }: DeviceGroupProps): ReactElement {
  return (
    <QueryView query={results}>
      {(page) => (
        <PickerGroup title={title} page={page}>
          <ul>
            {page.data.map((device) => (
              <DevicePorts key={device.id} device={device} {...choice} />
            ))}
          </ul>
        </PickerGroup>
      )}
    </QueryView>
  );
}
