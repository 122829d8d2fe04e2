import { Card, Page, useSearchParam } from '@patchbay/shared-ui/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useCustomerScope } from './currentCustomer';
import { Slot } from './slots/Slot';
import { useTexts } from './texts';

export interface ForCustomerProps {
  title: string;
  children: (customerId: string) => ReactNode;
}

/** A screen about the current customer, which asks for one if there is none. */
export function ForCustomer({ title, children }: ForCustomerProps): ReactElement {
  const t = useTexts();
  const [, choose] = useSearchParam('customer_id');
  const customerId = useCustomerScope(title, 'all').subject?.filters.customer_id;
  if (typeof customerId === 'string') return <Fragment key={customerId}>{children(customerId)}</Fragment>;
  return (
    <Page narrow title={title} description={t('chooseCustomer')}>
      <Card>
        <Slot required name="customer.picker/v1" props={{ customerId: null, onChange: (id) => choose(id) }} />
      </Card>
    </Page>
  );
}
