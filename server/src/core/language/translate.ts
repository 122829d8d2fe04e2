import audit from './es/audit.json' with { type: 'json' };

export const languages = ['en', 'es'] as const;
export type Language = (typeof languages)[number];

export const locales: Record<Language, string> = { en: 'en-US', es: 'es-US' };

/** The server is written in English, and each other language is a table from those words to its own. */
export const spanish: ReadonlyMap<string, string> = new Map(Object.entries(audit));

export function translate(english: string, language: Language): string {
  return (language === 'es' && spanish.get(english)) || english;
}
