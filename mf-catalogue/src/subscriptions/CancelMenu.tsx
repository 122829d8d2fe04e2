import { cancelSubscription, getCancellationImpact, type Subscription } from '@patchbay/shared-api';
import { Button, impactOf, Menu, MenuItem, useAction } from '@patchbay/shared-ui/core';
import { CalendarX, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function CancelMenu({ held }: { held: Subscription }): ReactElement {
  const t = useTexts();
  const cancellation = useAction(cancelSubscription);
  const names = { customer: held.customer_name, plan: held.plan_name };
  const cancel = (end_of_term: boolean): void =>
    void cancellation.run(
      { subscription_id: held.id, body: { end_of_term } },
      {
        confirmation: {
          title: end_of_term ? t('subscriptions.cancelLater') : t('subscriptions.cancelNow'),
          text: t(end_of_term ? 'subscriptions.cancelLaterText' : 'subscriptions.cancelNowText', names),
          impact: impactOf(getCancellationImpact({ ids: [held.id] }), (kind, count) =>
            t(`impact.${kind}`, { count }),
          ),
          confirmLabel: t('subscriptions.cancel'),
          cancelLabel: t('subscriptions.keep'),
          danger: true,
        },
        success: t('subscriptions.cancelled'),
      },
    );
  return (
    <Menu trigger={<Button writes>{t('subscriptions.cancel')}</Button>}>
      <MenuItem writes icon={CalendarX} disabled={held.cancelled_at !== null} onSelect={() => cancel(true)}>
        {t('subscriptions.cancelLater')}
      </MenuItem>
      <MenuItem writes danger icon={CircleX} onSelect={() => cancel(false)}>
        {t('subscriptions.cancelNow')}
      </MenuItem>
    </Menu>
  );
}
