import { audited } from '../audit/audited';
import { time } from '../audit/fields';

export const dashboardRecords = [
  audited('calling_alerts', {
    kind: 'Alerts of international calling',
    noun: 'the alert of international calling by',
    partOf: { table: 'customers', by: 'customer_id' },
    identifiedBy: ['since', 'calls', 'minutes'],
    fields: {
      dismissed_at: time('Dismissed'),
      since: time('Starts'),
      calls: 'Calls',
      minutes: 'Minutes',
      until: null,
      usual_minutes: null,
    },
  }),
];
