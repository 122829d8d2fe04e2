import { removeDevice, updateDevice, type Device } from '@patchbay/shared-api';
import { Box, Button, Flex, Notice, Stack, useAction } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { disableConfirmation, removeConfirmation } from './confirmations';
import { UnassignButton } from './UnassignButton';
import { useCommand } from './useCommand';

export interface OperationsProps {
  device: Device;
  onReplace: () => void;
  onRemoved: () => void;
}

export function Operations({ device, onReplace, onRemoved }: OperationsProps): ReactElement {
  const t = useTexts();
  const reboot = useCommand(device, 'reboot');
  const resync = useCommand(device, 'resync');
  const update = useAction(updateDevice);
  const removal = useAction(removeDevice);
  const { id: device_id, is_registered, customer_id } = device;
  const status = device.status === 'disabled' ? 'enabled' : 'disabled';

  const setStatus = (): void =>
    void update.run(
      { device_id, body: { status } },
      {
        confirmation: status === 'disabled' ? disableConfirmation(t, device) : undefined,
        success: t('edit.saved'),
      },
    );
  const remove = async (): Promise<void> => {
    const telling = { confirmation: removeConfirmation(t, [device]), success: t('remove.done') };
    if (await removal.run({ device_id }, telling)) onRemoved();
  };

  return (
    <Stack gap="4">
      {!is_registered && <Notice>{t('command.offline')}</Notice>}
      <Operation hint={t('reboot.hint')}>
        <Button writes disabled={!is_registered} busy={reboot.busy} onClick={reboot.send}>
          {t('command.reboot')}
        </Button>
      </Operation>
      <Operation hint={t('command.resyncHint')}>
        <Button writes disabled={!is_registered} busy={resync.busy} onClick={resync.send}>
          {t('command.resync')}
        </Button>
      </Operation>
      <Operation hint={t('replace.hint')}>
        <Button writes disabled={!customer_id} onClick={onReplace}>
          {t('replace.title')}
        </Button>
      </Operation>
      <Operation hint={t('edit.statusHint')}>
        <Button writes disabled={!customer_id} busy={update.busy} onClick={setStatus}>
          {t(`edit.make.${status}`)}
        </Button>
      </Operation>
      <Operation hint={t('unassign.hint')}>
        <UnassignButton device={device} />
      </Operation>
      <Operation hint={t('remove.hint')}>
        <Button writes color="danger.fg" busy={removal.busy} onClick={() => void remove()}>
          {t('remove.action')}
        </Button>
      </Operation>
    </Stack>
  );
}

function Operation({ hint, children }: { hint: string; children: ReactNode }): ReactElement {
  return (
    <Flex align="center" gap="4">
      <Stack w="32" flexShrink={0}>
        {children}
      </Stack>
      <Box color="fg.muted">{hint}</Box>
    </Flex>
  );
}
