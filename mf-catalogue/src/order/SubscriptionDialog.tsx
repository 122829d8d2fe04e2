import { createSubscription, updateSubscription, type Subscription } from '@patchbay/shared-api';
import { RecordDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { orderBody, orderSchema, orderValues } from './orderForm';
import { OrderInputs } from './OrderInputs';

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
  const creation = useMutation(createSubscription);
  const update = useMutation(updateSubscription);
  return (
    <RecordDialog
      size="lg"
      title={held ? t('subscriptions.changeTitle') : t('subscriptions.add')}
      description={customerName}
      record={held}
      valuesOf={(stored) => orderValues(customerId, stored)}
      bodyOf={orderBody}
      storedAs={{ addons_custom: 'sold_addons', trial_period: 'trial_end' }}
      schema={orderSchema(t, held)}
      onUpdate={(edit, { id, billing_cycles }) => {
        // Left out beside a new plan, the cycles would become that plan's, though the form shows these.
        const shown = edit.plan_id !== undefined && { billing_cycles: billing_cycles ?? 0 };
        return update.mutateAsync({ subscription_id: id, body: { ...shown, ...edit } });
      }}
      onCreate={(body) => creation.mutateAsync({ body: { ...body, customer_id: customerId } })}
      success={t('subscriptions.saved')}
      onClose={onClose}
    >
      <OrderInputs held={held} />
    </RecordDialog>
  );
}
