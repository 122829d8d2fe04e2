// A namespace of their own, so that end users fetch none of the staff's.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('emergencyAddress', en, {
  es: () => import(/* webpackChunkName: "emergencyAddress-es" */ './locales/es.json'),
});
