import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('bulk', en, {
  es: () => import(/* webpackChunkName: "bulk-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
