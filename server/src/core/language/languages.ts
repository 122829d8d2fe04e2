export const languages = ['en', 'es'] as const;
export type Language = (typeof languages)[number];

export const locales: Record<Language, string> = { en: 'en-US', es: 'es-US' };

/** The first language of an `Accept-Language` header, if it is one of ours. */
export function acceptedLanguage(header = ''): Language {
  const first = header.trim().toLowerCase().split(/\W/, 1)[0];
  return languages.find((language) => language === first) ?? 'en';
}
