import { Card, Page, useSearchParam } from '@patchbay/shared-ui/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useCustomerScope } from './currentCustomer';
import { useSession } from './platform';
import { Slot } from './slots/Slot';
import { useTexts } from './texts';

export interface ForCustomerProps {
  title: string;
  children: (customerId: string) => ReactNode;
}

/** A screen about the current customer, which asks for one if there is none. For an end user it is about their own. */
export function ForCustomer({ title, children }: ForCustomerProps): ReactElement {
  const t = useTexts();
  const [, choose] = useSearchParam('customer_id');
  const { role, user } = useSession();
  const chosen = useCustomerScope(title, 'all').subject?.filters.customer_id;
  const customerId = role === 'staff' ? chosen : user.entity_id;
  if (typeof customerId === 'string') return <Fragment key={customerId}>{children(customerId)}</Fragment>;
  return (
    <Page narrow title={title} description={t('chooseCustomer')}>
      <Card>
        <Slot required name="customer.picker/v1" props={{ customerId: null, onChange: (id) => choose(id) }} />
      </Card>
    </Page>
  );
}
