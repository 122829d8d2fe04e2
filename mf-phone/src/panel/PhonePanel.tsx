import type { PhoneLine } from '@patchbay/shared-api';
import { Badge, Button, Notice, SidePanel, Stack } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { EmergencyNotice } from '../EmergencyNotice';
import { phone, usePhone } from '../phone/Phone';
import { useTexts } from '../texts';
import { CallView } from './CallView';
import { Dialer } from './Dialer';
import { MicrophoneChoice } from './MicrophoneChoice';
import { TurnOn } from './TurnOn';

/** Closing it ends nothing. */
export function PhonePanel({ lines, onClose }: { lines: PhoneLine[]; onClose: () => void }): ReactElement {
  const t = useTexts();
  const { status, lineId, call, trouble, emergencyAddress } = usePhone();
  const isOn = status !== 'off';
  return (
    <SidePanel
      title={t('title')}
      description={isOn && lines.find(({ id }) => id === lineId)?.label}
      actions={
        isOn && <Badge tone={status === 'ready' ? 'success' : 'warning'}>{t(`status.${status}`)}</Badge>
      }
      footer={isOn && !call && <Button onClick={() => phone.turnOff()}>{t('turnOff')}</Button>}
      onClose={onClose}
    >
      <Stack gap="5" maxW="20rem" mx="auto">
        {trouble && (
          <div role="alert">
            <Notice tone="warning">
              {trouble instanceof Error ? trouble.message : t(`trouble.${trouble}`)}
            </Notice>
          </div>
        )}
        {!isOn ? <TurnOn lines={lines} /> : call ? <CallView call={call} /> : <Dialer />}
        {emergencyAddress !== undefined && (
          <>
            <MicrophoneChoice />
            <EmergencyNotice address={emergencyAddress} />
          </>
        )}
      </Stack>
    </SidePanel>
  );
}
