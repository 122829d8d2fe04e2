import {
  estimateSubscriptionChange,
  getCustomer,
  getSubscription,
  type Subscription,
} from '@patchbay/shared-api';
import { paths, useViewCustomer } from '@patchbay/shared-platform';
import {
  Button,
  Card,
  Facts,
  formatDateTime,
  formatMoney,
  Grid,
  Notice,
  Page,
  QueryView,
  Stack,
  TextLink,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { SubscriptionDialog } from '../dialogs';
import { useTexts } from '../texts';
import { CancelMenu } from './CancelMenu';
import { Invoices } from './Invoices';
import { paidPlanOf } from './paidPlan';
import { SoldItems } from './SoldItems';
import { SubscriptionStatus } from './subscriptionList';
import { SwitchedOffNotice, useSwitchedOff } from './SwitchedOffNotice';

export function SubscriptionPage(): ReactElement {
  const { id = '' } = useParams();
  const subscription = useQuery(getSubscription({ subscription_id: id }));
  return (
    <QueryView page query={subscription}>
      {(held) => <Overview key={held.id} held={held} />}
    </QueryView>
  );
}

function Overview({ held }: { held: Subscription }): ReactElement {
  const t = useTexts();
  const [isChanging, setChanging] = useState(false);
  const isSwitchedOff = useSwitchedOff();
  useViewCustomer(useQuery(getCustomer({ customer_id: held.customer_id })).data);
  const isRunning = held.status !== 'cancelled';
  const paid = paidPlanOf(held);
  const facts = [
    {
      label: t('field.customer'),
      value: <TextLink to={paths.customer(held.customer_id)}>{held.customer_name}</TextLink>,
    },
    {
      label: t('field.monthlyAmount'),
      value: isRunning ? formatMoney(held.monthly_amount, held.currency) : null,
    },
    ...(held.follows_service
      ? [{ label: t('subscriptions.quantities'), value: t('subscriptions.followsService') }]
      : []),
    { label: t('field.start'), value: formatDateTime(held.starts_at) },
    { label: t('field.trialEnd'), value: held.trial_end && formatDateTime(held.trial_end) },
    { label: t('field.billingCycles'), value: held.billing_cycles ?? t('subscriptions.forever') },
    { label: t('field.end'), value: held.ends_at && formatDateTime(held.ends_at) },
  ];
  return (
    <Page
      title={held.plan_name}
      badge={<SubscriptionStatus status={held.status} />}
      back={{ to: paths.subscriptions(), label: t('subscriptions.title') }}
      actions={
        isRunning && (
          <>
            <CancelMenu held={held} />
            <Button
              writes
              variant="primary"
              icon={Pencil}
              disabled={isSwitchedOff}
              onClick={() => setChanging(true)}
            >
              {t('subscriptions.change')}
            </Button>
          </>
        )
      }
    >
      {isSwitchedOff && <SwitchedOffNotice />}
      {paid && held.plan_starts_at && (
        <Notice>
          {t('subscriptions.planStarts', {
            paid: paid.sold_plan.name,
            plan: held.plan_name,
            date: formatDateTime(held.plan_starts_at),
          })}
        </Notice>
      )}
      {isRunning && held.ends_at && (
        <Notice tone="warning">{t('subscriptions.endsOn', { date: formatDateTime(held.ends_at) })}</Notice>
      )}
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 24rem' }}
        alignItems="start"
        gap="4"
      >
        <Stack gap="4">
          <Card title={t('subscriptions.details')}>
            <Facts items={facts} />
          </Card>
          <SoldItems held={held} />
        </Stack>
        {isRunning && <NextInvoices held={held} />}
      </Grid>
      {isChanging && (
        <SubscriptionDialog
          customerId={held.customer_id}
          customerName={held.customer_name}
          held={held}
          onClose={() => setChanging(false)}
        />
      )}
    </Page>
  );
}

function NextInvoices({ held }: { held: Subscription }): ReactElement {
  const t = useTexts();
  const estimate = useQuery(estimateSubscriptionChange({ subscription_id: held.id, body: {} }));
  return (
    <Card title={t('estimate.title')}>
      <QueryView query={estimate}>
        {(priced) => <Invoices estimate={priced} hasBegun={held.status === 'active'} />}
      </QueryView>
    </Card>
  );
}
