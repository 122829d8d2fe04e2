import { renderScreen } from '@patchbay/shared-platform/testing';
import type { ReactElement } from 'react';
import { Provider } from 'react-redux';
import { createStore } from '../store/store';

export const token = `h.${btoa('{"identity":"user-1"}')}.s`;

/** `renderScreen`, with the shell's own store. */
export function renderInShell(screen: ReactElement, options?: Parameters<typeof renderScreen>[1]) {
  const store = createStore();
  return { store, ...renderScreen(<Provider store={store}>{screen}</Provider>, options) };
}
