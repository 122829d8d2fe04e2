import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('catalogue-overdue', en, {
  es: () => import(/* webpackChunkName: "overdue-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
