import { chooseLanguage } from '@patchbay/shared-ui/core';
import { watch, type AppStore } from '../store/store';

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
