import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('shell', en);
export type Texts = Translate<typeof en>;
