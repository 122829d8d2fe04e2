import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('phone', en, {
  es: () => import(/* webpackChunkName: "es" */ './locales/es.json'),
});
