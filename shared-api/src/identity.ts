import { mutation, query, type DataOf } from './operations';

export const signIn = mutation('post', '/auth', { writes: [] });
export const signOut = mutation('post', '/v2/auth/logout', { writes: [] });
export const getMe = query('/v2/me', { reads: ['users'] });

export type Identity = DataOf<typeof getMe>;
