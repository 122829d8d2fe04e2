// A namespace of their own, so that the other screens do not wait for them.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('settings', en, {
  es: () => import(/* webpackChunkName: "settings-es" */ './locales/es.json'),
});
