// A namespace of their own, so that a line's page fetches no others.
import { defineTexts } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('callerName', en, {
  es: () => import(/* webpackChunkName: "callerName-es" */ './locales/es.json'),
});
