import { allStaff, signedIn, writingStaff, type Attempt, type Attempts } from '../Attempt';

let extensionsUsed = 0;

const customer = '/v2/customers/{customer_id}';
const read: Attempt = { allowed: allStaff };
const remove: Attempt = { allowed: writingStaff };
const rename: Attempt = { allowed: writingStaff, body: () => ({ display_name: 'Renamed' }) };
const entry = () => ({ extension: `${50000 + ++extensionsUsed}`, display_name: 'New' });
const create: Attempt = { allowed: writingStaff, singleUse: true, body: entry };

export const extensionAttempts: Attempts = {
  'GET /v2/extensions/impact/delete': { allowed: allStaff, query: 'ids={extension_id}' },
  'GET /v2/extensions/impact/unassign': { allowed: allStaff, query: 'ids={extension_id}' },
  'GET /v2/extensions': { allowed: signedIn },
  'GET /v2/extensions/stats': read,
  'GET /v2/extensions/{extension_id}/call_plan': read,
  [`GET ${customer}/extensions`]: read,
  [`POST ${customer}/extensions`]: create,
  [`PUT ${customer}/extensions/{extension_id}`]: {
    ...rename,
    body: ({ ids }) => ({ phone_line_id: ids.line_id }),
  },
  [`DELETE ${customer}/extensions/{extension_id}`]: remove,
  'GET /v2/ring_groups': read,
  'GET /v2/ring_groups/{ring_group_id}': read,
  [`GET ${customer}/ring_groups`]: read,
  [`POST ${customer}/ring_groups`]: {
    ...create,
    body: ({ ids }) => ({ ...entry(), member_ids: [ids.extension_id] }),
  },
  [`PUT ${customer}/ring_groups/{ring_group_id}`]: rename,
  [`DELETE ${customer}/ring_groups/{ring_group_id}`]: remove,
  'GET /v2/conference_bridges': read,
  'GET /v2/conference_bridges/{bridge_id}': read,
  [`GET ${customer}/conference_bridges`]: read,
  [`POST ${customer}/conference_bridges`]: create,
  [`PUT ${customer}/conference_bridges/{bridge_id}`]: rename,
  [`DELETE ${customer}/conference_bridges/{bridge_id}`]: remove,
  'GET /v2/conference_bridges/{bridge_id}/recordings': read,
  'GET /v2/bridge_recordings/{recording_id}/audio': read,
  'DELETE /v2/bridge_recordings/{recording_id}': remove,
  [`GET ${customer}/sip_trunks`]: read,
  [`GET ${customer}/extension_usage`]: read,
  [`GET ${customer}/business_defaults`]: read,
  [`PUT ${customer}/business_defaults`]: { allowed: writingStaff, body: () => ({ ring_timeout: 30 }) },
};
