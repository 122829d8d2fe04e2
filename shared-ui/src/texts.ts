import { defineTexts } from './core/texts/defineTexts';
import en from './locales/en.json';

export const useTexts = defineTexts('ui', en, {
  es: () => import(/* webpackChunkName: "ui-es" */ './locales/es.json'),
});
