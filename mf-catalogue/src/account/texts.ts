import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('catalogue-account', en, {
  es: () => import(/* webpackChunkName: "account-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
