import type { Device } from '@patchbay/shared-api';
import { Flex, IconButton } from '@patchbay/shared-ui/core';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { portName } from './portName';

interface ChosenPortsProps {
  portIds: string[];
  /** The devices on screen. */
  devices: Device[];
  onRemove: (portId: string) => void;
}

/** The choices so far. It remembers their names, for when a search no longer finds their devices. */
export function ChosenPorts({ portIds, devices, onRemove }: ChosenPortsProps): ReactNode {
  const t = useTexts();
  const [names, setNames] = useState<Record<string, string>>({});
  const newlyChosen = devices.flatMap((device) =>
    (device.ports ?? [])
      .filter(({ id }) => portIds.includes(id) && !names[id])
      .map((port) => [port.id, portName(t, device, port)]),
  );
  if (newlyChosen.length > 0) setNames({ ...names, ...Object.fromEntries(newlyChosen) });

  if (portIds.length === 0) return null;
  return (
    <Flex as="ul" aria-label={t('picker.chosen')} wrap="wrap" gap="1.5">
      {portIds.map((id) => {
        const name = names[id] ?? t('picker.unseen');
        return (
          <Flex
            as="li"
            key={id}
            align="center"
            ps="2.5"
            borderRadius="md"
            bg="accent.subtle"
            color="accent.fg"
            fontSize="xs"
            fontWeight="medium"
          >
            {name}
            <IconButton
              size="sm"
              icon={X}
              label={t('picker.remove', { name })}
              onClick={() => onRemove(id)}
            />
          </Flex>
        );
      })}
    </Flex>
  );
}
