import { updatePort, type Device, type Port } from '@patchbay/shared-api';
import { Badge, Box, Button, Flex, IconButton, Span, useAction } from '@patchbay/shared-ui/core';
import { Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { OnlineState } from '../device/OnlineState';
import { useTexts } from '../texts';

interface PortRowProps {
  device: Device;
  port: Port;
  /** `activating` when the purpose is to give the port a line. */
  onEdit: (activating: boolean) => void;
}

export function PortRow({ device, port, onEdit }: PortRowProps): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction(updatePort);
  const { status, port_number: number, line_label } = port;
  const advance = (): void => {
    if (status === 'available') return onEdit(true);
    void run(
      {
        device_id: device.id,
        port_id: port.id,
        body: { status: status === 'enabled' ? 'disabled' : 'enabled' },
      },
      { success: t('port.saved') },
    );
  };

  return (
    <Flex as="li" align="center" gap="2" ps="3" pe="1.5" py="2" _notFirst={{ borderTopWidth: '1px' }}>
      <Box flex="1" minW={0}>
        <Flex align="center" gap="2">
          <Span fontWeight="medium">{t('picker.port', { number })}</Span>
          <PortState port={port} />
        </Flex>
        {status !== 'available' && (
          <Box color="fg.muted" fontSize="xs">
            {[line_label, port.sip_transport, port.sip_codec].filter(Boolean).join(' · ')}
          </Box>
        )}
      </Box>
      <Button
        writes
        size="sm"
        aria-label={t('port.named', { action: t(`port.next.${status}`), number })}
        disabled={status === 'available' && device.status !== 'enabled'}
        busy={busy}
        onClick={advance}
      >
        {t(`port.next.${status}`)}
      </Button>
      <IconButton
        size="sm"
        icon={Settings2}
        label={t('port.title', { number })}
        onClick={() => onEdit(false)}
      />
    </Flex>
  );
}

function PortState({ port: { status, is_registered } }: { port: Port }): ReactElement {
  const t = useTexts();
  if (status !== 'enabled') return <Badge>{t(`state.${status}`)}</Badge>;
  return <OnlineState isOnline={is_registered} />;
}
