import { sendDeviceCommand, type Device } from '@patchbay/shared-api';
import { useAction } from '@patchbay/shared-ui/core';
import { useTexts } from '../texts';
import { rebootConfirmation } from './confirmations';

export function useCommand(device: Device, cmd: 'reboot' | 'resync'): { send: () => void; busy: boolean } {
  const t = useTexts();
  const { run, busy } = useAction(sendDeviceCommand);
  const confirmation = cmd === 'reboot' ? rebootConfirmation(t, [device]) : undefined;
  return {
    busy,
    send: () =>
      void run({ device_id: device.id, cmd }, { confirmation, success: t('command.sent', { cmd }) }),
  };
}
