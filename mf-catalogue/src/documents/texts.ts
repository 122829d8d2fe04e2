import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('catalogue-documents', en, {
  es: () => import(/* webpackChunkName: "documents-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
