import audit from './es/audit.json' with { type: 'json' };
import messages from './es/messages.json' with { type: 'json' };
import type { Language } from './languages';
import { Phrasebook } from './Phrasebook';

/** The server is written in English, and each other language is a table from those words to its own. */
export const spanish = new Phrasebook({ ...audit, ...messages });

export function translate(label: string, language: Language): string {
  return language === 'es' ? spanish.word(label) : label;
}

export function translateMessage(message: string, language: Language): string {
  return language === 'es' ? spanish.message(message) : message;
}
