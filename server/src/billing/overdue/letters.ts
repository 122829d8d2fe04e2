import type { Language } from '../../core/language/languages';

export type LetterKind = 'reminder' | 'notice' | 'suspended';

export interface Facts {
  number: string;
  amount: string;
  due: string;
  /** The day of the suspension. */
  start: string;
}

const emergency = {
  en: 'Calls to 911 are never affected.',
  es: 'Las llamadas al 911 nunca se ven afectadas.',
};

function headlines({ number, start }: Facts): Record<Language, Record<LetterKind, [string, string]>> {
  return {
    en: {
      reminder: [`Invoice ${number} is overdue`, 'If you have just paid it, thank you.'],
      notice: [
        `Your service will be suspended on ${start}`,
        `Unless it is paid, your phone service will be suspended on ${start}. ${emergency.en}`,
      ],
      suspended: [
        'Your service is suspended',
        `Your phone service is suspended, and resumes as soon as all that is overdue is paid. ${emergency.en}`,
      ],
    },
    es: {
      reminder: [`La factura ${number} está vencida`, 'Si acaba de pagarla, se lo agradecemos.'],
      notice: [
        `Su servicio se suspenderá el ${start}`,
        `Si no se paga, su servicio telefónico se suspenderá el ${start}. ${emergency.es}`,
      ],
      suspended: [
        'Su servicio está suspendido',
        `Su servicio telefónico está suspendido y se reanudará en cuanto pague todo lo vencido. ${emergency.es}`,
      ],
    },
  };
}

/** `link` is left out for a customer who cannot sign in. */
export function writeLetter(
  kind: LetterKind,
  language: Language,
  facts: Facts,
  link?: string,
): { subject: string; text: string } {
  const { number, amount, due } = facts;
  const [subject, consequence] = headlines(facts)[language][kind];
  const [debt, see] = {
    en: [`Invoice ${number} was due on ${due}, and ${amount} is still unpaid.`, 'See the invoice:'],
    es: [`La factura ${number} venció el ${due} y quedan ${amount} por pagar.`, 'Ver la factura:'],
  }[language];
  return { subject, text: [debt, consequence, ...(link ? [`${see} ${link}`] : [])].join('\n\n') };
}
