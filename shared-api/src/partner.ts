import { mutation, query, type DataOf, type InputOf, type Schemas } from './operations';

export const getPartnerSettings = query('/v2/partner/settings', { reads: ['partners'] });
// The signed-in user's record carries the brand.
const writes = ['partners', 'users'] as const;
export const updatePartnerSettings = mutation('put', '/v2/partner/settings', { writes });
export const checkLoginHost = mutation('post', '/v2/partner/login_host/check', { writes: ['partners'] });
export const uploadLogo = mutation('put', '/v2/partner/logo', { writes });
export const deleteLogo = mutation('delete', '/v2/partner/logo', { writes });

export const listTeamMembers = query('/v2/partner/users', { reads: ['users'] });
export const inviteTeamMember = mutation('post', '/v2/partner/users', { writes: ['users'] });
export const updateTeamMember = mutation('put', '/v2/partner/users/{member_id}', { writes: ['users'] });
export const getMemberRemovalImpact = query('/v2/partner/users/impact/delete', { reads: [] });
export const removeTeamMember = mutation('delete', '/v2/partner/users/{member_id}', { writes: ['users'] });
export const resendInvitation = mutation('post', '/v2/partner/users/{member_id}/invitation', {
  writes: ['users'],
});

export const listApiKeys = query('/v2/partner/api_keys', { reads: ['api_keys'] });
export const createApiKey = mutation('post', '/v2/partner/api_keys', { writes: ['api_keys'] });
export const revokeApiKey = mutation('delete', '/v2/partner/api_keys/{key_id}', { writes: ['api_keys'] });

export const finishTwoStepSignIn = mutation('post', '/v2/auth/two-step', { writes: [] });
export const getTwoStep = query('/v2/two_step', { reads: ['users'] });
export const proposeTwoStepSecret = mutation('post', '/v2/two_step/secret', { writes: [] });
export const enableTwoStep = mutation('post', '/v2/two_step/enable', { writes: ['users'] });
export const disableTwoStep = mutation('post', '/v2/two_step/disable', { writes: ['users'] });
export const renewRecoveryCodes = mutation('post', '/v2/two_step/recovery_codes', { writes: ['users'] });
export const resetTwoStep = mutation('post', '/v2/two_step/reset', { writes: ['users'] });

export type PartnerSettings = DataOf<typeof getPartnerSettings>;
export type PartnerSettingsChanges = InputOf<typeof updatePartnerSettings>['body'];
export type TeamMember = Schemas['TeamMember'];
export type ApiKey = Schemas['ApiKey'];
