// A namespace of their own, so that the list of customers does not wait for them.
import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('customers-imports', en, {
  es: () => import(/* webpackChunkName: "imports-es" */ './locales/es.json'),
});
export type Texts = Translate<typeof en>;
