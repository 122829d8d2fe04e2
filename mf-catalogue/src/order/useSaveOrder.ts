import { createSubscription, updateSubscription, type Subscription } from '@patchbay/shared-api';
import { toast } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { useTexts } from '../texts';
import { orderBody, type OrderValues } from './orderForm';

/** Changes `held`, or without one, creates a subscription. */
export function useSaveOrder(held?: Subscription): (values: OrderValues) => Promise<Subscription> {
  const t = useTexts();
  const creation = useMutation(createSubscription);
  const update = useMutation(updateSubscription);
  return async (values) => {
    const body = orderBody(values, held);
    const saved = await (held
      ? update.mutateAsync({ subscription_id: held.id, body })
      : creation.mutateAsync({ body: { ...body, customer_id: values.customer_id } }));
    toast.success(t('subscriptions.saved'));
    return saved;
  };
}
