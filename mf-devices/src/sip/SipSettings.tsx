import type { Device } from '@patchbay/shared-api';
import { Checkbox, Flex, Labelled, Select, Stack } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { SipSettingsForm } from './SipSettingsForm';

/** The settings of a device, or of one of its ports. */
export function SipSettings({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const [portId, setPortId] = useState('');
  const [described, setDescribed] = useState(false);
  const ports = device.ports ?? [];
  return (
    <Stack gap="5">
      <Flex align="flex-end" wrap="wrap" columnGap="4" rowGap="2">
        <Labelled label={t('sip.target')} flex="1 1 12rem">
          {(control) => (
            <Select
              {...control}
              placeholder={t('sip.wholeDevice')}
              options={ports.map(({ id, port_number }) => ({
                value: id,
                label: t('picker.port', { number: port_number }),
              }))}
              value={portId}
              onChange={({ target }) => setPortId(target.value)}
            />
          )}
        </Labelled>
        <Flex align="center" h="8">
          <Checkbox label={t('sip.describe')} checked={described} onChange={() => setDescribed(!described)} />
        </Flex>
      </Flex>
      <SipSettingsForm
        key={portId}
        device={device}
        port={ports.find(({ id }) => id === portId)}
        described={described}
      />
    </Stack>
  );
}
