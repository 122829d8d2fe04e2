import { createInstance } from 'i18next';
import { useTranslation } from 'react-i18next';

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

/** The dotted keys of a locale file. */
export type TextKey<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${TextKey<Texts[Key]>}`;
}[keyof Texts & string];

export type Translate<Texts> = (key: TextKey<Texts>, values?: Record<string, string | number>) => string;

// One instance serves every React root on the page, so parcels follow the language with no provider.
export const i18n = createInstance();
void i18n.init({ lng: 'en', fallbackLng: 'en', resources: {}, interpolation: { escapeValue: false } });

/** Registers a package's texts, and returns its `useTexts` hook, which accepts only keys that exist. */
export function defineTexts<Texts extends object>(namespace: string, english: Texts): () => Translate<Texts> {
  i18n.addResourceBundle('en', namespace, english);
  return function useTexts() {
    const { t } = useTranslation(namespace, { i18n });
    // Under `replace`, a value cannot be mistaken for one of i18next's options.
    return (key: string, values) =>
      t(key, { count: typeof values?.count === 'number' ? values.count : undefined, replace: values });
  };
}
