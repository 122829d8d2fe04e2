import { everyRow, listPlans, listSubscriptions } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { Button, EmptyState, Flex, formatMoney, lazyOverlay, Span, Stack } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus, Repeat } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { underbilledPath } from '../invoices/addresses';
import { useTexts } from '../texts';
import { subscriptionList, SubscriptionStatus, termColumns } from './subscriptionList';
import { SubscriptionStats } from './SubscriptionStats';
import { SwitchedOffNotice, useSwitchedOff } from './SwitchedOffNotice';

const BulkPlanDialog = lazyOverlay(async () => (await import('./BulkPlanDialog')).BulkPlanDialog);

export function SubscriptionsPage(): ReactElement {
  const t = useTexts();
  const plans = useQuery(everyRow(listPlans, { sort: 'name' }));
  const scope = useCustomerScope(t('subscriptions.currentCustomer'), 'all');
  const list = useList(listSubscriptions, { ...subscriptionList(t, plans.data?.data ?? []), scope });
  const [isChanging, setChanging] = useState(false);
  const isSwitchedOff = useSwitchedOff();
  return (
    <ListPage
      title={t('subscriptions.title')}
      list={list}
      columns={[
        { header: t('field.customer'), sort: 'customer_name', cell: (row) => row.customer_name },
        { header: t('field.plan'), sort: 'plan_name', cell: (row) => row.plan_name },
        ...termColumns(t),
      ]}
      rowLink={({ id }) => paths.subscription(id)}
      phoneRow={(row) => (
        <Stack gap="1" py="2.5">
          <Flex justify="space-between" gap="3">
            <Span fontWeight="medium">{row.customer_name}</Span>
            <SubscriptionStatus status={row.status} />
          </Flex>
          <Flex justify="space-between" gap="3" color="fg.muted">
            <Span>{row.plan_name}</Span>
            {row.status !== 'cancelled' && formatMoney(row.monthly_amount, row.currency)}
          </Flex>
        </Stack>
      )}
      stats={
        <>
          {isSwitchedOff && <SwitchedOffNotice />}
          <SubscriptionStats customerId={list.state.scope && scope.subject?.filters.customer_id} />
        </>
      }
      actions={
        !isSwitchedOff && (
          <>
            <Button to={paths.unbilledCustomers()}>{t('unbilled.link')}</Button>
            <Button to={underbilledPath}>{t('unbilled.underbilled')}</Button>
            <Button writes onClick={() => setChanging(true)}>
              {t('bulk.title')}
            </Button>
            <Button writes variant="primary" icon={Plus} to={paths.newSubscription()}>
              {t('subscriptions.new')}
            </Button>
          </>
        )
      }
      empty={
        <EmptyState
          icon={Repeat}
          title={t('subscriptions.empty')}
          description={t('subscriptions.emptyHint')}
        />
      }
    >
      {isChanging && <BulkPlanDialog list={list} onClose={() => setChanging(false)} />}
    </ListPage>
  );
}
