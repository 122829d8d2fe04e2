import { createInstance, type i18n as I18n } from 'i18next';
import { useSyncExternalStore } from 'react';

export type Language = 'en' | 'es';

/** Each under its own name, so that it can be found by someone who cannot read the other. */
export const languageOptions: { value: Language; label: string }[] = [
  { value: 'en', label: 'English' },
  { value: 'es', label: 'Español' },
];

/** How to fetch a package's texts in each language but English, which is in its bundle. */
export type Translations = Partial<Record<Language, () => Promise<{ default: object }>>>;

// One instance serves every React root on the page, so parcels follow the language with no provider.
export const i18n: I18n = createInstance();
void i18n.init({ lng: 'en', fallbackLng: 'en', resources: {}, interpolation: { escapeValue: false } });

/** How long a screen waits for its translation before it shows in English. */
export const patienceMs = 3000;

const unfetched = new Map<string, Translations>();
let chosen: Language = 'en';
let shown: Language = 'en';
let changes = 0;
let fetching: Promise<unknown> = Promise.resolve();

export function addTranslations(namespace: string, translations: Translations): void {
  unfetched.set(namespace, { ...translations });
  if (chosen !== 'en') void chooseLanguage(chosen);
}

/** For the shell. Fetches the texts of every package that has loaded, and then switches them all together. */
export async function chooseLanguage(language: Language): Promise<void> {
  chosen = language;
  const arrivals = [...unfetched].map(([namespace, loaders]) => fetchTexts(namespace, loaders, language));
  const arrived = Promise.all([fetching, ...arrivals]);
  // What comes too late is still shown when it comes.
  void arrived.then(showChosen);
  fetching = withinPatience(arrived).then(showChosen);
  await fetching;
}

/** Resolves once the packages that have loaded can be shown in the chosen language, or have been given up on. */
export async function textsSettled(): Promise<void> {
  await fetching;
}

export function useLanguage(): Language {
  return useSyncExternalStore(onLanguageChange, () => shown);
}

/** Renders the caller again when the language changes, or texts arrive late. */
export function useTextChanges(): void {
  useSyncExternalStore(onLanguageChange, () => changes);
}

/** The locale in which dates, numbers and money are written. */
export function viewerLocale(): string {
  return `${shown}-US`;
}

async function fetchTexts(namespace: string, loaders: Translations, language: Language): Promise<void> {
  const load = loaders[language];
  if (!load) return;
  loaders[language] = undefined;
  try {
    i18n.addResourceBundle(language, namespace, (await load()).default);
  } catch {
    // The package stays in English, and the next choice of a language tries again.
    loaders[language] = load;
  }
}

function withinPatience(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, patienceMs);
    void work.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

async function showChosen(): Promise<void> {
  shown = chosen;
  changes++;
  await i18n.changeLanguage(chosen);
}

function onLanguageChange(listener: () => void): () => void {
  i18n.on('languageChanged', listener);
  return () => i18n.off('languageChanged', listener);
}
