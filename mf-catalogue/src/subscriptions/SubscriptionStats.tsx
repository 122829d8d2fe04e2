import { getSubscriptionStats } from '@patchbay/shared-api';
import { subscriptionStatuses } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function SubscriptionStats({
  customerId: customer_id,
}: {
  customerId: string | undefined;
}): ReactElement {
  const t = useTexts();
  return (
    <Stats
      query={useQuery(getSubscriptionStats({ customer_id }))}
      items={subscriptionStatuses.map((name) => ({
        name,
        label: t(`subscriptionStatus.${name}`),
        to: customer_id
          ? paths.subscriptions(`customer/${name}`, { customer_id })
          : paths.subscriptions(name),
      }))}
    />
  );
}
