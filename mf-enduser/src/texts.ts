import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('enduser', en, {
  es: () => import(/* webpackChunkName: "es" */ './locales/es.json'),
});
