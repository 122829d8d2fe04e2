import { updateDevice, type Device } from '@patchbay/shared-api';
import { Button, useAction, type ButtonProps } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { unassignConfirmation } from './confirmations';

export function UnassignButton({ device, ...rest }: { device: Device } & ButtonProps): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction(updateDevice);
  const unassign = (): void =>
    void run(
      { device_id: device.id, body: { customer_id: null } },
      { confirmation: unassignConfirmation(t, [device]), success: t('unassign.done') },
    );
  return (
    <Button writes busy={busy} disabled={!device.customer_id} onClick={unassign} {...rest}>
      {t('unassign.action')}
    </Button>
  );
}
