import { combineSlices, configureStore, type Store } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import { preferencesSlice } from '../preferences/preferencesSlice';
import { sessionSlice } from '../session/sessionSlice';
import { viewingSlice } from '../viewing/viewingSlice';

const reducer = combineSlices(sessionSlice, viewingSlice, preferencesSlice);

export type AppState = ReturnType<typeof reducer>;
export type AppStore = Store<AppState>;

export function createStore(preloadedState?: Partial<AppState>): AppStore {
  // The state holds the token, which browser extensions have no business reading.
  return configureStore({ reducer, preloadedState, devTools: false });
}

export const useAppSelector = useSelector.withTypes<AppState>();
export const useAppDispatch = useDispatch.withTypes<AppStore['dispatch']>();

/** Calls `effect` now, and whenever the selected value changes. */
export function watch<Value>(
  store: AppStore,
  select: (state: AppState) => Value,
  effect: (value: Value) => void,
): void {
  let value = select(store.getState());
  effect(value);
  store.subscribe(() => {
    const next = select(store.getState());
    if (next !== value) effect((value = next));
  });
}
