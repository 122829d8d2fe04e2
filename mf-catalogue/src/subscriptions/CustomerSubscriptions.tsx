import { everyRow, listSubscriptions } from '@patchbay/shared-api';
import { paths, SwitchedOff, type SlotProps } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus, Repeat } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SubscriptionDialog } from '../dialogs';
import { useTexts } from '../texts';
import { termColumns } from './subscriptionList';
import { useSwitchedOff } from './SwitchedOffNotice';

export function CustomerSubscriptions({ customerId }: SlotProps['customer.section/v1']): ReactElement {
  const t = useTexts();
  const subscriptions = useQuery(
    everyRow(listSubscriptions, { customer_id: customerId, sort: '-monthly_amount' }),
  );
  const isSwitchedOff = useSwitchedOff();
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <TableCard
        title={t('subscriptions.title')}
        query={subscriptions}
        columns={[
          { header: t('field.plan'), cell: (row) => row.plan_name },
          ...termColumns(t).filter(({ sort }) => sort !== 'starts_at'),
        ]}
        rowLink={({ id }) => paths.subscription(id)}
        actions={
          !isSwitchedOff && (
            <Button writes size="sm" icon={Plus} onClick={() => setAdding(true)}>
              {t('subscriptions.add')}
            </Button>
          )
        }
        empty={
          <EmptyState
            icon={Repeat}
            title={t('subscriptions.empty')}
            description={
              isSwitchedOff && (
                <SwitchedOff text={t('subscriptions.switchedOff')} whomToAsk={t('subscriptions.whomToAsk')} />
              )
            }
          />
        }
      />
      {isAdding && <SubscriptionDialog customerId={customerId} onClose={() => setAdding(false)} />}
    </>
  );
}
