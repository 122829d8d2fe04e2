import type { Port } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, Box, Card, Flex, Stack, Text, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DevicesCard({ ports }: { ports: Port[] }): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('info.devices')}>
      <Stack gap="3">
        {ports.length === 0 && <Text color="fg.muted">{t('info.noDevices')}</Text>}
        {ports.map(
          ({ id, device, port_number, is_registered }) =>
            device && (
              <Flex key={id} align="center" justify="space-between" gap="3">
                <div>
                  <TextLink to={paths.device(device.id)}>{formatMac(device.mac)}</TextLink>
                  <Box color="fg.muted" fontSize="xs">
                    {t('info.port', {
                      brand: device.brand_name,
                      model: device.model_name,
                      port: port_number,
                    })}
                  </Box>
                </div>
                <Badge dot tone={is_registered ? 'success' : 'neutral'}>
                  {is_registered ? t('state.registered') : t('state.offline')}
                </Badge>
              </Flex>
            ),
        )}
      </Stack>
    </Card>
  );
}
