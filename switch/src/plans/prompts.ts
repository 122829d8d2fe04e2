import { join } from 'node:path';
import type { Language } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';

/** The prompts that come with the switch: those that Asterisk lacks in that language. */
const inEnglish = ['recorded', 'choose', 'closed', 'reopened', 'record'] as const;
const inSpanish = [
  ...inEnglish,
  'call-forwarding',
  'activated',
  'de-activated',
  'pm-invalid-option',
] as const;
const ownPrompts: Record<Language, readonly Prompt[]> = { en: inEnglish, es: inSpanish };

export type Prompt = (typeof inSpanish)[number];

/** The customer's, if Asterisk has prompts in it. */
export function languageOf(
  { routing, program }: Pick<Agent, 'routing' | 'program'>,
  customerId: string | undefined,
): Language {
  const language = routing.snapshot.customer(customerId ?? '')?.language;
  return language && program.voices[language] ? language : 'en';
}

/** What to play, without a file's ending. */
export function promptIn({ settings }: Pick<Agent, 'settings'>, language: Language, name: Prompt): string {
  if (!ownPrompts[language].includes(name)) return name;
  return join(settings.folder, 'prompts', language === 'en' ? '' : language, name);
}
