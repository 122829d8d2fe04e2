// A namespace of their own, so that the list of lines does not wait for them.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('diagnosis', en, {
  es: () => import(/* webpackChunkName: "diagnosis-es" */ './locales/es.json'),
});
