import { paths } from '@patchbay/shared-platform';
import { Card, Flex, Page } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { SwitchedOffNotice, useSwitchedOff } from '../subscriptions/SwitchedOffNotice';
import { useTexts } from '../texts';
import { orderSchema, orderValues } from './orderForm';
import { OrderInputs } from './OrderInputs';
import { useSaveOrder } from './useSaveOrder';

export function NewSubscriptionPage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const save = useSaveOrder();
  const isSwitchedOff = useSwitchedOff();
  return (
    <Page
      title={t('subscriptions.new')}
      back={{ to: paths.subscriptions(), label: t('subscriptions.title') }}
    >
      {isSwitchedOff ? (
        <SwitchedOffNotice />
      ) : (
        <Card maxW="5xl">
          <Form
            initialValues={orderValues()}
            schema={orderSchema(t)}
            onSubmit={async (values) => navigate(paths.subscription((await save(values)).id))}
          >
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
