import { getProvisioning, renewProvisioning, type Device } from '@patchbay/shared-api';
import {
  Box,
  Button,
  Facts,
  Flex,
  Notice,
  QueryView,
  Stack,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Eye, RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { deviceName } from '../device/deviceName';
import { useTexts } from '../texts';

const guidedBrands = ['Cisco', 'Grandstream', 'Polycom', 'Snom', 'Yealink'] as const;

/** How to point a device at this portal. Its address unlocks its passwords, so it is shown only when asked for. */
export function SetupGuide({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const [isShown, setShown] = useState(false);
  if (isShown) return <Steps device={device} />;
  return (
    <Stack gap="2" align="flex-start">
      <Text color="fg.muted">{t('setup.intro')}</Text>
      <Button writes icon={Eye} disabled={device.status === 'deleted'} onClick={() => setShown(true)}>
        {t('setup.show')}
      </Button>
    </Stack>
  );
}

function Steps({ device }: { device: Device }): ReactElement {
  const { id: device_id, brand_name, auto_provision, customer_id } = device;
  const t = useTexts();
  // Each reading is audited, so it is read again only when it can have changed.
  const query = useQuery({
    ...getProvisioning({ device_id }),
    queryKey: [...getProvisioning({ device_id }).queryKey, customer_id],
    gcTime: 0,
    staleTime: Infinity,
  });
  const renewal = useAction(renewProvisioning);
  const brand = guidedBrands.find((name) => name === brand_name);
  const confirmation = {
    title: t('setup.renewTitle'),
    text: t('setup.renewText'),
    details: deviceName(device),
    confirmLabel: t('setup.renew'),
    danger: true,
  };

  return (
    <QueryView query={query}>
      {({ to_enter, sip_server, sip_port }) =>
        brand && to_enter ? (
          <Stack gap="3">
            {!auto_provision && <Notice tone="warning">{t('setup.off')}</Notice>}
            <Text>{t(`setup.steps.${brand}`)}</Text>
            {brand === 'Cisco' && to_enter.startsWith('https:') && (
              <Notice>{t('setup.ciscoAuthority')}</Notice>
            )}
            <Box
              as="code"
              p="3"
              bg="bg.muted"
              borderRadius="md"
              fontFamily="mono"
              fontSize="xs"
              wordBreak="break-all"
              userSelect="all"
            >
              {brand === 'Grandstream' ? to_enter.replace(/^\w+:\/\/|\/$/g, '') : to_enter}
            </Box>
            <Flex align="center" justify="space-between" gap="3">
              <Text color="fg.muted" fontSize="xs">
                {t('setup.secret')}
              </Text>
              <Button
                writes
                size="sm"
                icon={RefreshCw}
                busy={renewal.busy}
                onClick={() => renewal.run({ device_id }, { confirmation, success: t('setup.renewed') })}
              >
                {t('setup.renew')}
              </Button>
            </Flex>
          </Stack>
        ) : (
          <Stack gap="3">
            <Text>{t('setup.byHand')}</Text>
            <Facts
              items={[
                { label: t('setup.server'), value: sip_server },
                { label: t('setup.port'), value: sip_port },
              ]}
            />
          </Stack>
        )
      }
    </QueryView>
  );
}
