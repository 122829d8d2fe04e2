// A namespace of their own, so that the other screens do not wait for them.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('dashboard', en, {
  es: () => import(/* webpackChunkName: "dashboard-es" */ './locales/es.json'),
});
