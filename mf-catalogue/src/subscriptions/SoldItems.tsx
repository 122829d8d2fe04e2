import type { Subscription } from '@patchbay/shared-api';
import { Card, formatNumber, Span } from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { addonPrice, discountOf, durationOf, intervalOf, planPrice } from '../items/wording';
import { useTexts } from '../texts';

export function SoldItems({ held }: { held: Subscription }): ReactElement {
  const t = useTexts();
  const { sold_plan: plan, currency } = held;
  const rows = [
    {
      ...plan,
      quantity: held.plan_quantity,
      amount: planPrice(t, plan, currency),
      when: intervalOf(t, plan),
    },
    ...held.sold_addons.map((addon) => ({
      ...addon,
      amount: addonPrice(t, addon, currency),
      when: intervalOf(t, addon),
    })),
    ...held.sold_coupons.map((coupon) => ({
      ...coupon,
      quantity: null,
      amount: `-${discountOf(coupon, currency)}`,
      when: durationOf(t, coupon),
    })),
  ];
  return (
    <Card flush title={t('subscriptions.soldAt')}>
      <DataTable
        label={t('subscriptions.soldAt')}
        rows={rows}
        columns={[
          { header: t('subscriptions.item'), cell: ({ name }) => <Span whiteSpace="normal">{name}</Span> },
          {
            header: t('field.quantity'),
            align: 'end',
            cell: ({ quantity }) => (quantity === null ? null : formatNumber(quantity)),
          },
          { header: t('field.price'), align: 'end', cell: ({ amount }) => amount },
          { header: t('field.interval'), muted: true, hideBelow: 'md', cell: ({ when }) => when },
        ]}
      />
    </Card>
  );
}
