import { mutation, query, type DataOf, type Schemas } from './operations';

export const signIn = mutation('post', '/auth', { writes: [] });
export const signOut = mutation('post', '/v2/auth/logout', { writes: [] });
export const register = mutation('post', '/v2/auth/register', { writes: [] });
export const requestPasswordReset = mutation('post', '/v2/auth/forgot-password', { writes: [] });
export const resetPassword = mutation('post', '/v2/auth/reset-password', { writes: [] });
export const startProviderSignIn = mutation('post', '/v2/auth/oidc/start', { writes: [] });
export const finishProviderSignIn = mutation('post', '/v2/auth/oidc/finish', { writes: [] });
export const getBranding = query('/v2/branding', { reads: [] });

export const getMe = query('/v2/me', { reads: ['users'] });
export const updateOwnSettings = mutation('post', '/v2/ext/user/{user_id}/settings', { writes: ['users'] });
export const viewAsCustomer = mutation('post', '/v2/customers/{customer_id}/view_as', { writes: [] });
export const listAuditEntries = query('/v2/audit_log', { reads: ['audit_log'] });
export const listAuditKinds = query('/v2/audit_log/kinds', { reads: [] });

export type Identity = DataOf<typeof getMe>;
export type AuditEntry = Schemas['AuditEntry'];
export type AuditLink = NonNullable<NonNullable<AuditEntry['description']['subject']>['link']>;
