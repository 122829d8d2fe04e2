import { entriesOf, type Texts } from './unusedKeys';

const placeholdersIn = (text: string): string => [...new Set(text.match(/{{.*?}}/g))].sort().join(' ');

/** What keeps a translation from standing in for the English: its keys, plural forms and placeholders. */
export function differences(english: Texts, translation: Texts, language: string): string[] {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const originals = new Map(entriesOf(english));
  for (const [key, text] of [...originals]) {
    if (!key.endsWith('_other') || !originals.has(key.replace(/other$/, 'one'))) continue;
    for (const form of forms.map((name) => key.replace(/other$/, name))) {
      if (!originals.has(form)) originals.set(form, text);
    }
  }

  const translated = new Map(entriesOf(translation));
  return [
    ...[...originals].flatMap(([key, original]) => {
      const text = translated.get(key);
      if (!text) return [`${key} is missing`];
      return placeholdersIn(text) === placeholdersIn(original) ? [] : [`${key} has other placeholders`];
    }),
    ...[...translated.keys()].filter((key) => !originals.has(key)).map((key) => `${key} is not in English`),
  ];
}
