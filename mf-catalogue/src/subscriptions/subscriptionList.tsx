import type { InputOf, listSubscriptions, Plan, Subscription } from '@patchbay/shared-api';
import { currencies, subscriptionStatuses } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, formatDateTime, formatMoney, formatNumber, Span } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';

type Field = FieldOf<InputOf<typeof listSubscriptions>>;

const tones = { in_trial: 'accent', future: 'warning', cancelled: 'neutral' } as const;

export function SubscriptionStatus({ status }: Pick<Subscription, 'status'>): ReactElement {
  const t = useTexts();
  if (status === 'active') return <Span color="fg.muted">{t('subscriptionStatus.active')}</Span>;
  return (
    <Badge dot tone={tones[status]}>
      {t(`subscriptionStatus.${status}`)}
    </Badge>
  );
}

export function subscriptionList(t: Texts, plans: Plan[]): ListDefinition<Field> {
  return {
    basePath: paths.subscriptions(),
    searchLabel: t('subscriptions.search'),
    quickFilters: [
      { key: 'all', label: t('all'), filters: {} },
      ...subscriptionStatuses.map((status) => ({
        key: status,
        label: t(`subscriptionStatus.${status}`),
        filters: { status },
      })),
    ],
    fields: [
      { name: 'customer_name', label: t('field.customer'), type: 'text' },
      {
        name: 'plan_id',
        label: t('field.plan'),
        type: 'list',
        options: plans.map(({ id, name }) => ({ value: id, label: name })),
        inSearch: true,
      },
      {
        name: 'currency',
        label: t('field.currency'),
        type: 'list',
        options: currencies.map((value) => ({ value, label: value })),
      },
      { name: 'plan_quantity', label: t('field.quantity'), type: 'integer' },
      { name: 'starts_at', label: t('field.start'), type: 'date', inSearch: true },
      { name: 'trial_end', label: t('field.trialEnd'), type: 'date' },
      { name: 'ends_at', label: t('field.end'), type: 'date' },
    ],
  };
}

/** All but the customer and the plan. */
export function termColumns(t: Texts): Column<Subscription, Field>[] {
  return [
    {
      header: t('field.quantity'),
      sort: 'plan_quantity',
      align: 'end',
      hideBelow: 'md',
      cell: ({ plan_quantity }) => formatNumber(plan_quantity),
    },
    {
      header: t('field.monthlyAmount'),
      sort: 'monthly_amount',
      align: 'end',
      hideBelow: 'md',
      cell: ({ status, monthly_amount, currency }) =>
        status === 'cancelled' ? null : (
          <Span color={status === 'active' ? undefined : 'fg.muted'}>
            {formatMoney(monthly_amount, currency)}
          </Span>
        ),
    },
    {
      header: t('field.status'),
      sort: 'status',
      cell: ({ status }) => <SubscriptionStatus status={status} />,
    },
    {
      header: t('field.start'),
      sort: 'starts_at',
      muted: true,
      hideBelow: 'xl',
      cell: ({ starts_at }) => formatDateTime(starts_at),
    },
  ];
}
