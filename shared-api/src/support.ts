import { mutation, query, type Schemas } from './operations';

export type SupportResource = Schemas['SupportResource'];

const writes = ['support_resources'] as const;

export const getSupportContact = query('/v2/support/contact', { reads: ['partners'] });
export const listSupportResources = query('/v2/support/resources', { reads: ['support_resources'] });
export const addSupportResource = mutation('post', '/v2/support/resources', { writes });
export const updateSupportResource = mutation('put', '/v2/support/resources/{resource_id}', { writes });
export const deleteSupportResource = mutation('delete', '/v2/support/resources/{resource_id}', { writes });
