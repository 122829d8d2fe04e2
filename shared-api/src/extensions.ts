import { fileDownload, fileLink, mutation, query, type Schemas } from './operations';

export type Extension = Schemas['Extension'];
export type RingGroup = Schemas['RingGroup'];
export type ConferenceBridge = Schemas['ConferenceBridge'];
export type BridgeRecording = Schemas['BridgeRecording'];
export type SipTrunk = Schemas['SipTrunk'];
export type ExtensionUsage = Schemas['ExtensionUsage'];

const reads = ['extensions', 'customers', 'phone_lines', 'phone_numbers'] as const;
const writes = ['extensions', 'phone_lines', 'phone_numbers'] as const;
const customer = '/v2/customers/{customer_id}';

export const listExtensions = query('/v2/extensions', { reads });
export const getExtensionStats = query('/v2/extensions/stats', { reads });
export const getExtensionCallPlan = query('/v2/extensions/{extension_id}/call_plan', { reads });
/** Of line extensions, ring groups and bridges alike. */
export const getExtensionDeletionImpact = query('/v2/extensions/impact/delete', { reads });
export const getExtensionUnassignImpact = query('/v2/extensions/impact/unassign', { reads });
export const createExtension = mutation('post', `${customer}/extensions`, { writes });
export const updateExtension = mutation('put', `${customer}/extensions/{extension_id}`, { writes });
export const deleteExtension = mutation('delete', `${customer}/extensions/{extension_id}`, { writes });

export const listRingGroups = query('/v2/ring_groups', { reads });
export const getRingGroup = query('/v2/ring_groups/{ring_group_id}', { reads });
export const createRingGroup = mutation('post', `${customer}/ring_groups`, { writes });
export const updateRingGroup = mutation('put', `${customer}/ring_groups/{ring_group_id}`, { writes });
export const deleteRingGroup = mutation('delete', `${customer}/ring_groups/{ring_group_id}`, { writes });

export const listBridges = query('/v2/conference_bridges', { reads });
export const getBridge = query('/v2/conference_bridges/{bridge_id}', { reads });
export const createBridge = mutation('post', `${customer}/conference_bridges`, { writes });
export const updateBridge = mutation('put', `${customer}/conference_bridges/{bridge_id}`, { writes });
export const deleteBridge = mutation('delete', `${customer}/conference_bridges/{bridge_id}`, { writes });

export const listBridgeRecordings = query('/v2/conference_bridges/{bridge_id}/recordings', { reads });
export const linkBridgeRecording = fileLink('/v2/bridge_recordings/{recording_id}/audio');
export const downloadBridgeRecording = fileDownload('/v2/bridge_recordings/{recording_id}/audio');
export const deleteBridgeRecording = mutation('delete', '/v2/bridge_recordings/{recording_id}', { writes });

export const listTrunks = query(`${customer}/sip_trunks`, { reads });
export const listExtensionUsage = query(`${customer}/extension_usage`, { reads: [...reads, 'calls'] });
export const getBusinessDefaults = query(`${customer}/business_defaults`, { reads: ['extensions'] });
export const updateBusinessDefaults = mutation('put', `${customer}/business_defaults`, {
  writes: ['extensions'],
});
