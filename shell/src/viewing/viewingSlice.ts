import type { CurrentCustomer } from '@patchbay/shared-platform';
import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { sessionLapsed, signedIn, signedOut } from '../session/sessionSlice';

const initialState: { customer: CurrentCustomer | null } = { customer: null };

export const viewingSlice = createSlice({
  name: 'viewing',
  initialState,
  reducers: {
    customerViewed: (_state, { payload: customer }: PayloadAction<CurrentCustomer | null>) => ({ customer }),
  },
  extraReducers: (builder) =>
    builder.addMatcher(isAnyOf(signedIn, signedOut, sessionLapsed), () => initialState),
});

export const { customerViewed } = viewingSlice.actions;
