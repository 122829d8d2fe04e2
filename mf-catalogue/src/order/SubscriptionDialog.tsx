import type { Subscription } from '@patchbay/shared-api';
import { FormDialog } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { orderSchema, orderValues } from './orderForm';
import { OrderInputs } from './OrderInputs';
import { useSaveOrder } from './useSaveOrder';

interface SubscriptionDialogProps {
  customerId: string;
  customerName?: string;
  /** Without one, it adds a subscription. */
  held?: Subscription;
  onClose: () => void;
}

export function SubscriptionDialog({
  customerId,
  customerName,
  held,
  onClose,
}: SubscriptionDialogProps): ReactElement {
  const t = useTexts();
  const save = useSaveOrder(held);
  return (
    <FormDialog
      size="lg"
      title={held ? t('subscriptions.changeTitle') : t('subscriptions.add')}
      description={customerName}
      initialValues={orderValues(customerId, held)}
      schema={orderSchema(t, held)}
      onSubmit={save}
      onClose={onClose}
    >
      <OrderInputs held={held} />
    </FormDialog>
  );
}
