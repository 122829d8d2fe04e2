import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('catalogue-rating', en, {
  es: () => import(/* webpackChunkName: "rating-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
