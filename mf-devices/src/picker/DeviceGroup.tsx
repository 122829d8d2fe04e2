import { Box, formatNumber, QueryView, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { DevicePorts, type DevicePortsProps } from './DevicePorts';
import type { DeviceResults } from './useAvailableDevices';

interface DeviceGroupProps extends Omit<DevicePortsProps, 'device'> {
  title: string;
  results: DeviceResults;
}

export function DeviceGroup({ title, results, ...choice }: DeviceGroupProps): ReactElement {
  const t = useTexts();
  return (
    <QueryView query={results}>
      {({ data, total }) =>
        data.length > 0 && (
          <Box role="group" aria-label={title} _notFirst={{ borderTopWidth: '1px' }}>
            <Box px="3" py="1.5" bg="bg.subtle" color="fg.muted" fontSize="xs">
              <Span me="3" fontWeight="medium">
                {title}
              </Span>
              {total > data.length && t('picker.cut', { shown: data.length, total: formatNumber(total) })}
            </Box>
            <ul>
              {data.map((device) => (
                <DevicePorts key={device.id} device={device} {...choice} />
              ))}
            </ul>
          </Box>
        )
      }
    </QueryView>
  );
}
