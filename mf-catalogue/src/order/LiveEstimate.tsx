import { estimateSubscription, estimateSubscriptionChange, type Subscription } from '@patchbay/shared-api';
import { Card, QueryView, Text, useDebounced } from '@patchbay/shared-ui/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { Invoices } from '../subscriptions/Invoices';
import { useTexts } from '../texts';
import { orderBody, orderSchema, type OrderValues } from './orderForm';

export function LiveEstimate({ held }: { held?: Subscription }): ReactElement {
  const t = useTexts();
  const values = useDebounced(useFormikContext<OrderValues>().values, 200);
  const whyNot = values.plan_id ? t('estimate.invalid') : t('estimate.waiting');
  return (
    <Card title={t('estimate.title')} position={{ md: 'sticky' }} top="0" bg="bg.subtle">
      {orderSchema(t, held).isValidSync(values) ? (
        <Estimate values={values} held={held} />
      ) : (
        <Text color="fg.muted">{whyNot}</Text>
      )}
      {held?.status === 'active' && (
        <Text mt="4" color="fg.muted">
          {t('estimate.prorated')}
        </Text>
      )}
    </Card>
  );
}

function Estimate({ values, held }: { values: OrderValues; held?: Subscription }): ReactElement {
  const body = orderBody(values, held);
  const estimate = useQuery({
    ...(held
      ? estimateSubscriptionChange({ subscription_id: held.id, body })
      : estimateSubscription({ body: { ...body, customer_id: values.customer_id } })),
    placeholderData: keepPreviousData,
  });
  return (
    <QueryView query={estimate}>
      {(priced) => <Invoices estimate={priced} hasBegun={held?.status === 'active'} />}
    </QueryView>
  );
}
