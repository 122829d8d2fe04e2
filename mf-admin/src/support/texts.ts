// A namespace of their own, so that the articles are fetched only with this page.
import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useSupportTexts = defineTexts('support', en, {
  es: () => import(/* webpackChunkName: "support-es" */ './locales/es.json'),
});
export type SupportTexts = Translate<typeof en>;
