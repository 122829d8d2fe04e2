import { assignDevice, updateDevice, type Device } from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import { Notice, toast } from '@patchbay/shared-ui/core';
import { FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { deviceName } from '../device/deviceName';
import { useTexts } from '../texts';

export function ChooseCustomerDialog({
  device,
  onClose,
}: {
  device: Device;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  // As it was when this opened. If a colleague assigns the device meanwhile, this must fail, not turn into a move.
  const [{ customer_id: ownerId, customer_name: owner }] = useState(device);
  const lines = device.ports?.flatMap(({ line_label }) => line_label ?? []) ?? [];
  const [customerId, setCustomerId] = useState<string | null>(null);
  const assign = useMutation(assignDevice);
  const move = useMutation(updateDevice);

  const save = async (): Promise<void> => {
    if (!customerId) return;
    const body = { customer_id: customerId };
    if (ownerId)
      await move.mutateAsync({
        device_id: device.id,
        body: { ...body, if_unchanged: { customer_id: ownerId } },
      });
    else await assign.mutateAsync({ device_id: device.id, body });
    toast.success(t('assign.done'));
  };

  return (
    <FormDialog
      title={owner ? t('assign.moveTitle') : t('assign.toCustomer')}
      description={deviceName(device)}
      submitLabel={owner ? t('assign.move') : t('assign.action')}
      initialValues={{}}
      held={customerId === null || customerId === device.customer_id}
      onSubmit={save}
      onClose={onClose}
    >
      {owner && (
        <Notice tone="warning">
          {t('assign.moveWarning', { name: owner })}{' '}
          {lines.length > 0 && t('assign.movedLines', { lines: lines.join(', ') })}
        </Notice>
      )}
      <Slot required name="customer.picker/v1" props={{ customerId, onChange: setCustomerId }} />
    </FormDialog>
  );
}
