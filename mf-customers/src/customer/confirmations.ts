import {
  getCustomerDeletionImpact,
  getCustomerDisablingImpact,
  getCustomerSuspensionImpact,
  type Customer,
} from '@patchbay/shared-api';
import { agingDays } from '@patchbay/shared-api/rules';
import { impactOf, type Confirmation } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

const idsOf = (customers: Customer[]): { ids: string[] } => ({ ids: customers.map(({ id }) => id) });

export function deletionConfirmation(t: Texts, customers: Customer[]): Confirmation {
  return {
    title: t('delete.title'),
    text: t('delete.text', { count: customers.length }),
    impact: impactOf(getCustomerDeletionImpact(idsOf(customers)), (kind, count) =>
      t(`impact.${kind}`, { count, days: agingDays }),
    ),
    details: t('delete.final'),
    danger: true,
  };
}

/** Every status but Enabled stops some calls. */
export function statusConfirmation(
  t: Texts,
  customers: Customer[],
  status: Exclude<Customer['status'], 'enabled'>,
): Confirmation {
  const describe = (
    kind: 'lines_barred' | 'lines_stopped' | 'users_signed_out' | 'subscriptions_continue',
    count: number,
  ): string => t(`impact.${kind}`, { count });
  return {
    title: t(`stop.${status}.title`, { count: customers.length }),
    text: status === 'suspended' ? t('stop.outgoing') : t('stop.everything'),
    impact:
      status === 'suspended'
        ? impactOf(getCustomerSuspensionImpact(idsOf(customers)), describe)
        : impactOf(getCustomerDisablingImpact(idsOf(customers)), describe),
    confirmLabel: t(`stop.${status}.action`),
  };
}
