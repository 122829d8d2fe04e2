import { audited } from '../../audit/audited';
import { choice, reference, time } from '../../audit/fields';

export const overdueRecords = [
  audited('overdue_settings', {
    kind: 'Overdue settings',
    noun: 'the overdue settings',
    fields: {
      reminder_days: 'Reminder days',
      suspend_after_days: 'Days until suspension',
      notice_days: 'Days of notice',
    },
  }),
  audited('suspensions', {
    kind: 'Suspensions for non-payment',
    noun: 'the suspension for non-payment of customer',
    partOf: { table: 'customers', by: 'customer_id' },
    identifiedBy: ['invoice_id'],
    fields: {
      invoice_id: reference('Overdue invoice', 'invoices'),
      status: choice('Status', {
        announced: 'Announced',
        withdrawn: 'Withdrawn',
        suspended: 'Suspended',
        lifted: 'Lifted on settlement',
        overridden: 'Overridden by staff',
      }),
      starts_at: time('Suspended from'),
      notified_at: null,
      ended_at: null,
    },
  }),
];
