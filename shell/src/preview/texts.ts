import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('preview', en, {
  es: () => import(/* webpackChunkName: "preview-es" */ './locales/es.json'),
});
