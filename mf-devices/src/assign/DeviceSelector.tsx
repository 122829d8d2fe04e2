import { assignDevice, type Device } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { Button, Dialog } from '@patchbay/shared-ui/core';
import { useBulkMutation, useSelection } from '@patchbay/shared-ui/data';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { InventoryPicker } from './InventoryPicker';

/** Gives a customer devices from inventory. It stays open with any that could not be given. */
export function DeviceSelector({
  customerId,
  onClose,
}: {
  customerId: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  // Every device picked so far, so that a choice outlasts the search that found it.
  const [picked, setPicked] = useState<Device[]>([]);
  const selection = useSelection(picked, ({ mac }) => formatMac(mac));
  const replace = (failed: Device[]): void => (failed.length > 0 ? selection.replace(failed) : onClose());
  const { run, busy } = useBulkMutation({ ...selection, replace }, assignDevice, t('assign.done'));

  const toggle = (device: Device): void => {
    setPicked([...picked.filter(({ id }) => id !== device.id), device]);
    selection.toggle(device);
  };

  return (
    <Dialog
      title={t('assign.title')}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('assign.cancel')}</Button>
          <Button
            writes
            variant="primary"
            busy={busy}
            disabled={selection.rows.length === 0}
            onClick={() => void run(({ id }) => ({ device_id: id, body: { customer_id: customerId } }))}
          >
            {t('assign.action')}
          </Button>
        </>
      }
    >
      <InventoryPicker type="checkbox" chosen={selection.rows} onPick={toggle} />
    </Dialog>
  );
}
