import { closeDeviceOrder, type DeviceOrder } from '@patchbay/shared-api';
import { parseMac } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string, type StringSchema } from 'yup';
import { macEntries } from '../add/newDevices';
import { useTexts, type Texts } from '../texts';

function macsSchema(t: Texts, count: number): StringSchema {
  return string().test((text = '', { createError }) => {
    const entries = macEntries(text);
    const wrong = entries.filter((entry) => !parseMac(entry));
    if (wrong.length > 0) return createError({ message: () => t('add.invalid', { macs: wrong.join(', ') }) });
    return (
      entries.length === count ||
      createError({ message: t('orders.macCount', { count, given: entries.length }) })
    );
  });
}

export function ReceiveDialog({ order, onClose }: { order: DeviceOrder; onClose: () => void }): ReactElement {
  const t = useTexts();
  const close = useMutation(closeDeviceOrder);
  const { id, items } = order;
  return (
    <FormDialog
      title={t('orders.receive')}
      description={t('orders.receiveIntro')}
      submitLabel={t('orders.stock')}
      initialValues={Object.fromEntries(items.map(({ model_id }) => [model_id, '']))}
      schema={object(
        Object.fromEntries(items.map(({ model_id, quantity }) => [model_id, macsSchema(t, quantity)])),
      )}
      onSubmit={async (values) => {
        const macs = items.map(({ model_id }) => macEntries(values[model_id] ?? ''));
        await close.mutateAsync({ device_order_id: id, body: { status: 'received', macs } });
        toast.success(t('orders.received'));
      }}
      onClose={onClose}
    >
      {items.map(({ model_id, model, quantity }) => (
        <TextField
          key={model_id}
          name={model_id}
          rows={Math.min(quantity + 1, 6)}
          label={t('orders.macsOf', { model })}
          hint={t('orders.macsHint', { count: quantity })}
        />
      ))}
    </FormDialog>
  );
}
