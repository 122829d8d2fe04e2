import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** What can be chosen for each preference, the default first. */
export const choices = {
  colorMode: ['system', 'light', 'dark'],
  /** For staff. It never decides what a user may see: that follows from the token. */
  layout: ['vertical', 'fullToolbar', 'brandToolbar'],
  width: ['wide', 'boxed'],
  /** Shown to the user alone. It has no effect on the service. */
  presence: ['online', 'away', 'busy', 'invisible', 'offline'],
} as const;

export type Preferences = { [Name in keyof typeof choices]: (typeof choices)[Name][number] };

export const defaultPreferences: Preferences = {
  colorMode: 'system',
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
});

export const { preferred } = preferencesSlice.actions;
