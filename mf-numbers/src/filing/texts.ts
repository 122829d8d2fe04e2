// A namespace of their own, so that the list of numbers does not wait for them.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('portFiling', en, {
  es: () => import(/* webpackChunkName: "portFiling-es" */ './locales/es.json'),
});
