import { allStaff, signedIn, writingStaff, type Attempts, type Role } from '../Attempt';

const writers: Role[] = [...writingStaff, 'endUser'];
const line = '/v2/customers/{customer_id}/phone_lines/{line_id}';

let callersBlocked = 0;
const freshCaller = () => ({ phone_number: `312555${String(++callersBlocked).padStart(4, '0')}` });

export const lineAttempts: Attempts = {
  'GET /v2/phone_lines': { allowed: signedIn },
  'GET /v2/providers': { allowed: signedIn, ignoresHoldings: true },
  'GET /v2/phone_lines/unconfirmed': { allowed: allStaff, ignoresHoldings: true },
  'POST /v2/phone_lines/confirm': {
    allowed: writingStaff,
    body: ({ ids }) => ({ setting: 'media_bypass', line_id: ids.line_id }),
  },
  'GET /v2/phone_lines/stats': { allowed: allStaff },
  'GET /v2/phone_lines/impact/delete': { allowed: allStaff, query: 'ids={line_id}' },
  'GET /v2/phone_lines/impact/disable': { allowed: allStaff, query: 'ids={line_id}' },
  'GET /v2/phone_lines/impact/make_fax_only': { allowed: allStaff, query: 'ids={line_id}' },
  'GET /v2/phone_lines/impact/make_trunk': { allowed: allStaff, query: 'ids={line_id}' },
  'GET /v2/phone_lines/impact/reissue': { allowed: allStaff, query: 'ids={line_id}' },
  'GET /v2/phone_lines/{line_id}': { allowed: signedIn },
  'GET /v2/customers/{customer_id}/phone_lines': { allowed: signedIn },
  'POST /v2/customers/{customer_id}/phone_lines': {
    allowed: writingStaff,
    body: ({ ids }) => ({
      primary_number_id: ids.spare_number_id,
      ports: [ids.spare_port_id],
      e911address_id: ids.address_id,
    }),
  },
  [`PUT ${line}`]: { allowed: writers, body: () => ({ record_inbound: true }) },
  [`DELETE ${line}`]: { allowed: writingStaff },
  'GET /v2/phone_lines/{line_id}/status': { allowed: signedIn },
  'GET /v2/phone_lines/{line_id}/call_plan': { allowed: signedIn, query: 'from=2125550100' },
  'PUT /v2/phone_lines/{line_id}/voicemail': { allowed: writers, body: () => ({ pin: '4821' }) },
  [`PUT ${line}/call_forwarding`]: { allowed: writers, body: () => ({ busy: '2125550100' }) },
  [`PUT ${line}/follow_me`]: { allowed: writers, body: () => ({ enabled: true }) },
  [`GET ${line}/speed_dial`]: { allowed: signedIn },
  [`PUT ${line}/speed_dial`]: {
    allowed: writers,
    body: () => ({ rules: [{ code: '1', number: '2125550100' }] }),
  },
  [`GET ${line}/call_blocking`]: { allowed: signedIn },
  [`POST ${line}/call_blocking`]: { allowed: writers, singleUse: true, body: freshCaller },
  [`PUT ${line}/call_blocking/{blocked_id}`]: { allowed: writers, body: () => ({ enabled: false }) },
  [`POST ${line}/call_blocking/delete`]: {
    allowed: writers,
    singleUse: true,
    body: async ({ ids, partner }) => {
      const url = `/v2/customers/${ids.customer_id}/phone_lines/${ids.line_id}/call_blocking`;
      return { phone_number_ids: [(await partner.staff.post(url, freshCaller())).id] };
    },
  },
  'GET /v2/phone_lines/{line_id}/diagnosis': { allowed: allStaff },
  'GET /v2/registrations': { allowed: allStaff },
  'GET /v2/phone_lines/{line_id}/softphones': { allowed: signedIn },
  'POST /v2/phone_lines/{line_id}/softphones': { allowed: writers, body: () => ({ name: 'Laptop' }) },
  'DELETE /v2/phone_lines/{line_id}/softphones/{softphone_id}': { allowed: writers, removes: true },
  'POST /v2/phone_lines/{line_id}/browser_phone': { allowed: writers },
  'GET /v2/call_logs/{call_id}/quality': { allowed: signedIn },
  'GET /v2/customers/{customer_id}/call_quality': { allowed: allStaff },
  [`GET ${line}/sip_credentials`]: { allowed: writingStaff },
  [`POST ${line}/sip_credentials/reissue`]: { allowed: writingStaff },
};
