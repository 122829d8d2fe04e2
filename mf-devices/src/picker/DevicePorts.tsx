import type { Device, Port } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { Box, Button, Checkbox, Flex, VisuallyHidden } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { Mac } from '../device/Mac';
import { modelOf } from '../device/modelOf';
import { useTexts } from '../texts';
import { portName } from './portName';

export interface DevicePortsProps {
  device: Device;
  portIds: string[];
  onToggle: (portId: string) => void;
}

const shownAtFirst = 2;

/** One device and its available ports. Few lines need more than the first, so the rest are folded away. */
export function DevicePorts({ device, portIds, onToggle }: DevicePortsProps): ReactElement {
  const t = useTexts();
  const [isUnfolded, setUnfolded] = useState(false);
  const isChosen = (port: Port): boolean => portIds.includes(port.id);
  const available = device.ports?.filter((port) => port.status === 'available') ?? [];
  const shown = available.filter((port, index) => isUnfolded || index < shownAtFirst || isChosen(port));
  const folded = available.length - shown.length;

  return (
    <Flex
      as="li"
      pos="relative"
      align="center"
      wrap="wrap"
      columnGap="4"
      px="3"
      py="1.5"
      borderTopWidth="1px"
    >
      <Flex flex="1 1 17rem" align="baseline" gap="3" minW={0}>
        <Mac mac={device.mac} />
        <Box color="fg.muted" truncate>
          {[device.line_label, modelOf(device)].filter(Boolean).join(' · ')}
        </Box>
      </Flex>
      <Flex flex="0 1 15rem" align="center" wrap="wrap" columnGap="4" minH="7">
        {shown.map((port) => (
          <Checkbox
            key={port.id}
            label={t('picker.port', { number: port.port_number })}
            aria-label={portName(t, device, port)}
            checked={isChosen(port)}
            onChange={() => onToggle(port.id)}
          />
        ))}
        {(folded > 0 || isUnfolded) && (
          <Button
            size="sm"
            variant="ghost"
            mx="-2"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? t('picker.fewer') : t('picker.more', { count: folded })}
            <VisuallyHidden> {t('picker.portsOf', { mac: formatMac(device.mac) })}</VisuallyHidden>
          </Button>
        )}
      </Flex>
    </Flex>
  );
}
