import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('enduser-home', en, {
  es: () => import(/* webpackChunkName: "home-es" */ './locales/es.json'),
});
