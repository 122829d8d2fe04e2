import { chooseLanguage, type Language } from '@patchbay/shared-ui/core';
import { watch, type AppStore } from '../store/store';

/** Each under its own name, so that it can be found by someone who cannot read the other. */
export const languageOptions: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'es', label: 'Español' },
];

export function followLanguage(store: AppStore): void {
  watch(
    store,
    ({ preferences }) => preferences.language,
    (language) => {
      document.documentElement.lang = language;
      void chooseLanguage(language);
    },
  );
}
