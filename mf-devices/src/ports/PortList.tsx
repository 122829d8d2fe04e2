import type { Device, Port } from '@patchbay/shared-api';
import { Box, Button, Stack } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { PortDialog } from './PortDialog';
import { PortRow } from './PortRow';

const shownAtFirst = 4;

/** Every port of a device. A phone may have sixteen, so the later ones that have no line are folded away. */
export function PortList({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const [isUnfolded, setUnfolded] = useState(false);
  const [editing, setEditing] = useState<{ port: Port; activating: boolean }>();
  const ports = device.ports ?? [];
  const shown = ports.filter((port) => isUnfolded || port.port_number <= shownAtFirst || port.phone_line_id);

  return (
    <Stack gap="2">
      <Box as="ul" aria-label={t('field.ports')} borderWidth="1px" borderRadius="md">
        {shown.map((port) => (
          <PortRow
            key={port.id}
            device={device}
            port={port}
            onEdit={(activating) => setEditing({ port, activating })}
          />
        ))}
      </Box>
      {(isUnfolded || shown.length < ports.length) && (
        <Button
          size="sm"
          variant="ghost"
          alignSelf="flex-start"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? t('picker.fewer') : t('port.showAll', { total: ports.length })}
        </Button>
      )}
      {!device.customer_id && (
        <Box color="fg.muted" fontSize="xs">
          {t('port.needsCustomer')}
        </Box>
      )}
      {editing && <PortDialog device={device} {...editing} onClose={() => setEditing(undefined)} />}
    </Stack>
  );
}
