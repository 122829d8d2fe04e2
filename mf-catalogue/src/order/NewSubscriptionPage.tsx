import { createSubscription } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, Flex, Page, toast } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { SwitchedOffNotice, useSwitchedOff } from '../subscriptions/SwitchedOffNotice';
import { useTexts } from '../texts';
import { orderBody, orderSchema, orderValues, type OrderValues } from './orderForm';
import { OrderInputs } from './OrderInputs';

export function NewSubscriptionPage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const creation = useMutation(createSubscription);
  const isSwitchedOff = useSwitchedOff();
  const save = async (values: OrderValues): Promise<void> => {
    const { id } = await creation.mutateAsync({
      body: { ...orderBody(values), customer_id: values.customer_id },
    });
    toast.success(t('subscriptions.saved'));
    await navigate(paths.subscription(id));
  };
  return (
    <Page
      title={t('subscriptions.new')}
      back={{ to: paths.subscriptions(), label: t('subscriptions.title') }}
    >
      {isSwitchedOff ? (
        <SwitchedOffNotice />
      ) : (
        <Card maxW="5xl">
          <Form initialValues={orderValues()} schema={orderSchema(t)} onSubmit={save}>
            <OrderInputs choosesCustomer />
            <Flex>
              <SubmitButton>{t('order.save')}</SubmitButton>
            </Flex>
          </Form>
        </Card>
      )}
    </Page>
  );
}
