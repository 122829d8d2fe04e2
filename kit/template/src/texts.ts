import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('sample', en, {
  es: () => import(/* webpackChunkName: "es" */ './locales/es.json'),
});
