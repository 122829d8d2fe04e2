import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { claimsOf } from '../session/claims';
import { signedIn } from '../session/sessionSlice';

/** What can be chosen for each preference, the default first. */
export const choices = {
  colorMode: ['system', 'light', 'dark'],
  /** What this browser shows. Signing in replaces it with the user's own, if they have one. */
  language: ['en', 'es'],
  /** For staff. It never decides what a user may see: that follows from the token. */
  layout: ['vertical', 'fullToolbar', 'brandToolbar'],
  width: ['wide', 'boxed'],
  /** Shown to the user alone. It has no effect on the service. */
  presence: ['online', 'away', 'busy', 'invisible', 'offline'],
} as const;

export type Preferences = { [Name in keyof typeof choices]: (typeof choices)[Name][number] };

export const defaultPreferences: Preferences = {
  colorMode: 'system',
  language: 'en',
  layout: 'vertical',
  width: 'wide',
  presence: 'online',
};

export const preferencesSlice = createSlice({
  name: 'preferences',
  initialState: defaultPreferences,
  reducers: {
    preferred: (state, { payload }: PayloadAction<Partial<Preferences>>) => ({ ...state, ...payload }),
  },
  extraReducers: (builder) =>
    builder.addCase(signedIn, (state, { payload: token }) => ({
      ...state,
      language: claimsOf(token)?.language ?? state.language,
    })),
});

export const { preferred } = preferencesSlice.actions;
