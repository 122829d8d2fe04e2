import { addTranslations, i18n, useTextChanges, type Translations } from './language';

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

/** The dotted keys of a locale file. */
export type TextKey<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${TextKey<Texts[Key]>}`;
}[keyof Texts & string];

export type Translate<Texts> = (key: TextKey<Texts>, values?: Record<string, string | number>) => string;

/** Registers a package's texts, and returns its `useTexts` hook, which accepts only keys that exist. */
export function defineTexts<Texts extends object>(
  namespace: string,
  english: Texts,
  translations: Translations = {},
): () => Translate<Texts> {
  i18n.addResourceBundle('en', namespace, english);
  addTranslations(namespace, translations);
  return function useTexts() {
    useTextChanges();
    // Under `replace`, a value cannot be mistaken for one of i18next's options.
    return (key: string, values) =>
      i18n.t(key, {
        ns: namespace,
        count: typeof values?.count === 'number' ? values.count : undefined,
        replace: values,
      });
  };
}
