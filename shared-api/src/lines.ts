import { mutation, query, type DataOf, type InputOf, type Schemas } from './operations';

export type PhoneLine = Schemas['PhoneLine'];
export type Voicemail = Schemas['Voicemail'];
export type CallForwarding = Schemas['CallForwarding'];
export type FollowMe = Schemas['FollowMe'];
export type SpeedDial = Schemas['SpeedDial'];
export type BlockedNumber = Schemas['BlockedNumber'];
export type CallPlan = DataOf<typeof getCallPlan>;
export type NewLine = InputOf<typeof createLine>['body'];

const reads = ['phone_lines', 'customers', 'phone_numbers', 'devices', 'extensions'] as const;

export const listLines = query('/v2/phone_lines', { reads });
export const getLineStats = query('/v2/phone_lines/stats', { reads });
export const createLine = mutation('post', '/v2/customers/{customer_id}/phone_lines', {
  writes: ['phone_lines', 'phone_numbers', 'devices'],
});

const line = '/v2/customers/{customer_id}/phone_lines/{line_id}';
const writes = ['phone_lines'] as const;

export const getLine = query('/v2/phone_lines/{line_id}', { reads });
export const getLineStatus = query('/v2/phone_lines/{line_id}/status', { reads: ['phone_lines'] });
export const getCallPlan = query('/v2/phone_lines/{line_id}/call_plan', { reads });
/** A line's emergency address and caller name are its primary number's. */
export const updateLine = mutation('put', line, { writes: ['phone_lines', 'phone_numbers', 'recent'] });
export const getLineDeletionImpact = query('/v2/phone_lines/impact/delete', { reads });
export const getLineDisablingImpact = query('/v2/phone_lines/impact/disable', { reads });
export const getFaxOnlyImpact = query('/v2/phone_lines/impact/make_fax_only', { reads });
export const getTrunkImpact = query('/v2/phone_lines/impact/make_trunk', { reads });
export const deleteLine = mutation('delete', line, {
  writes: ['phone_lines', 'phone_numbers', 'devices', 'recent', 'voicemail_messages', 'fax_messages'],
});
export const updateVoicemail = mutation('put', '/v2/phone_lines/{line_id}/voicemail', { writes });
export const getProviders = query('/v2/providers', { reads: ['carrier_accounts'] });
export const getSmsSender = query('/v2/partner/sms_sender', { reads: ['carrier_accounts'] });
export const chooseSmsSender = mutation('put', '/v2/partner/sms_sender', { writes: ['carrier_accounts'] });
export const listUnconfirmed = query('/v2/phone_lines/unconfirmed', { reads });
export const confirmSetting = mutation('post', '/v2/phone_lines/confirm', { writes });
export const updateForwarding = mutation('put', `${line}/call_forwarding`, { writes });
export const updateFollowMe = mutation('put', `${line}/follow_me`, { writes });
export const replaceSpeedDial = mutation('put', `${line}/speed_dial`, { writes });
export const listBlockedNumbers = query(`${line}/call_blocking`, { reads: ['phone_lines'] });
export const blockNumber = mutation('post', `${line}/call_blocking`, { writes });
export const updateBlockedNumber = mutation('put', `${line}/call_blocking/{blocked_id}`, { writes });
export const unblockNumbers = mutation('post', `${line}/call_blocking/delete`, { writes });
/** Each reading is audited, so no change refreshes it. */
export const getSipCredentials = query(`${line}/sip_credentials`, { reads: [] });
export const getReissueImpact = query('/v2/phone_lines/impact/reissue', { reads });
export const reissueSipCredentials = mutation('post', `${line}/sip_credentials/reissue`, {
  writes: ['phone_lines', 'devices'],
});
export const getDiagnosis = query('/v2/phone_lines/{line_id}/diagnosis', { reads });
export const listRegistrations = query('/v2/registrations', { reads: ['phone_lines', 'devices'] });

const softphones = '/v2/phone_lines/{line_id}/softphones';
export const listSoftphones = query(softphones, { reads: ['phone_lines'] });
export const addSoftphone = mutation('post', softphones, { writes });
export const revokeSoftphone = mutation('delete', `${softphones}/{softphone_id}`, { writes });
export const openBrowserPhone = mutation('post', '/v2/phone_lines/{line_id}/browser_phone', { writes: [] });
