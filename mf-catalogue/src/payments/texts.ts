import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('catalogue-payments', en, {
  es: () => import(/* webpackChunkName: "payments-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
