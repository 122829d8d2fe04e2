// A namespace of their own, so that the list of numbers does not wait for them.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('carrier', en, {
  es: () => import(/* webpackChunkName: "carrier-es" */ './locales/es.json'),
});
