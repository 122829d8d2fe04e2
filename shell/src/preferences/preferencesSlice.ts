import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

export interface Preferences {
  colorMode: 'system' | 'light' | 'dark';
}

export const defaultPreferences: Preferences = { colorMode: 'system' };

export const preferencesSlice = createSlice({
  name: 'preferences',
  initialState: defaultPreferences,
  reducers: {
    preferred: (state, { payload }: PayloadAction<Partial<Preferences>>) => ({ ...state, ...payload }),
  },
});

export const { preferred } = preferencesSlice.actions;
