import type { PhoneLine } from '@patchbay/shared-api';
import { Badge, Button, Flex, Notice, SidePanel, Stack } from '@patchbay/shared-ui/core';
import { useEffect, useRef, type ReactElement } from 'react';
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
  const { status, lineId, call, trouble, emergency } = usePhone();
  const isOn = status !== 'off';
  const body = useRef<HTMLDivElement>(null);
  // Each step removes the button that led to it, and the focus would fall out of the panel.
  useEffect(() => {
    if (document.activeElement === document.body) body.current?.focus();
  }, [isOn, call?.stage]);
  return (
    <SidePanel
      title={t('title')}
      description={isOn && lines.find(({ id }) => id === lineId)?.label}
      actions={
        isOn && (
          <Flex h="8" align="center">
            <Badge tone={status === 'ready' ? 'success' : 'warning'}>{t(`status.${status}`)}</Badge>
          </Flex>
        )
      }
      footer={isOn && !call && <Button onClick={() => phone.turnOff()}>{t('turnOff')}</Button>}
      onClose={onClose}
    >
      <Stack ref={body} tabIndex={-1} outline="none" gap="5" maxW="20rem" mx="auto">
        {trouble && (
          <div role="alert">
            <Notice tone="warning">
              {trouble instanceof Error ? trouble.message : t(`trouble.${trouble}`)}
            </Notice>
          </div>
        )}
        {!isOn ? <TurnOn lines={lines} /> : call ? <CallView call={call} /> : <Dialer />}
        {emergency && (
          <>
            <MicrophoneChoice />
            <EmergencyNotice emergency={emergency} />
          </>
        )}
      </Stack>
    </SidePanel>
  );
}
