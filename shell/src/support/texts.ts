// A namespace of their own, so that the articles are fetched only with this page.
import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useSupportTexts = defineTexts('support', en);
export type SupportTexts = Translate<typeof en>;
