// A namespace of their own, for the forms of staff and of end users alike.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('postalAddress', en, {
  es: () => import(/* webpackChunkName: "postalAddress-es" */ './locales/es.json'),
});
