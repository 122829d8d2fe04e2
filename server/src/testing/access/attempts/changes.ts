import { allStaff, writingStaff, type Attempt, type Attempts } from '../Attempt';
import { receiver } from '../holdings';

const read: Attempt = { allowed: allStaff };
const write: Attempt = { allowed: writingStaff };
const webhook = '/v2/webhooks/{webhook_id}';
const bulk = '/v2/bulk_changes/{bulk_change_id}';

export const changeAttempts: Attempts = {
  'POST /v2/customers/{customer_id}/view_as': read,
  'POST /v2/audit_log/{entry_id}/revert': { ...write, narrows: true },
  'GET /v2/deletions': read,
  'POST /v2/customers/{deleted_customer_id}/restore': write,
  'POST /v2/phone_lines/{deleted_line_id}/restore': write,

  'GET /v2/bulk_changes': read,
  'POST /v2/bulk_changes': { ...write, body: () => ({ action: 'suspend', filter: {} }), narrows: true },
  [`GET ${bulk}`]: read,
  [`GET ${bulk}/rows`]: read,
  [`POST ${bulk}/apply`]: { ...write, narrows: true },
  [`POST ${bulk}/revert`]: { ...write, state: 'applied', narrows: true },

  'GET /v2/webhooks': read,
  'POST /v2/webhooks': { ...write, body: () => ({ url: receiver.url, events: ['payment.refunded'] }) },
  [`GET ${webhook}`]: read,
  [`PUT ${webhook}`]: { ...write, body: () => ({ enabled: false }) },
  [`DELETE ${webhook}`]: write,
  [`POST ${webhook}/rotate_secret`]: write,
  [`POST ${webhook}/test`]: write,
  [`GET ${webhook}/deliveries`]: read,
  [`POST ${webhook}/deliveries/{delivery_id}/resend`]: write,
};
