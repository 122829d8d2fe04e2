import { defineTexts, type Translate } from '@patchbay/shared-ui/core';
import en from './locales/en.json';

export const useTexts = defineTexts('catalogue', en);
export type Texts = Translate<typeof en>;
