import type { Identity } from '@patchbay/shared-api';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { claimsOf } from './claims';

export interface SessionState {
  token?: string;
  claims?: Identity;
  /** While `token` views a customer's area, that of the member of staff, which is the browser's. */
  ownToken?: string;
  /** Set by signing out, as against a session that ran out. */
  leftOnPurpose?: boolean;
  /** While locked, the address whose password unlocks it. The token has been revoked. */
  lockedFor?: string;
}

export function sessionFor(token: string | null): SessionState {
  const claims = token && claimsOf(token);
  return claims ? { token, claims } : {};
}

export const sessionSlice = createSlice({
  name: 'session',
  initialState: (): SessionState => ({}),
  reducers: {
    signedIn: (_state, { payload: token }: PayloadAction<string>) => sessionFor(token),
    signedOut: () => ({ leftOnPurpose: true }),
    locked: (_state, { payload: email }: PayloadAction<string>) => ({ lockedFor: email }),
    /** As `signedIn`, but it is the same user, who goes on where they were. */
    unlocked: (_state, { payload: token }: PayloadAction<string>) => sessionFor(token),
    sessionLapsed: () => ({}),
  },
});

export const { signedIn, signedOut, locked, unlocked, sessionLapsed } = sessionSlice.actions;
