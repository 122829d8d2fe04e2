import type { Language } from '../core/language/languages';
import type { Mail } from '../core/mail/Mailer';

export interface EmergencyCall {
  at: string;
  customerName: string | undefined;
  /** The number on which to call back. */
  number: string | undefined;
  extension: { extension: string; display_name: string } | undefined;
  /** Where responders are being sent, if the carrier has confirmed it. */
  address: string | undefined;
}

type Words = Pick<Mail, 'subject' | 'text'>;

export function describeEmergency(call: EmergencyCall, language: Language, timeZone: string): Words {
  const style = { dateStyle: 'long', timeStyle: 'long', timeZone } as const;
  const time = new Date(call.at).toLocaleString(`${language}-US`, style);
  const { subject, sentences } = { en: inEnglish, es: inSpanish }[language](call, time);
  return { subject, text: sentences.filter(Boolean).join(' ') };
}

interface Draft {
  subject: string;
  sentences: (string | undefined)[];
}

function inEnglish({ customerName, number, extension, address }: EmergencyCall, time: string): Draft {
  const caller = number ?? 'a line with no number';
  return {
    subject: `911 was called from ${caller}`,
    sentences: [
      `${customerName ?? 'A customer'} called 911 from ${caller} on ${time}.`,
      extension && `That is extension ${extension.extension}, ${extension.display_name}.`,
      address
        ? `The emergency address is ${address}.`
        : 'This number has no confirmed emergency address, so responders may not know where to go.',
    ],
  };
}

function inSpanish({ customerName, number, extension, address }: EmergencyCall, time: string): Draft {
  const caller = number ?? 'una línea sin número';
  return {
    subject: `Se llamó al 911 desde ${caller}`,
    sentences: [
      `${customerName ?? 'Un cliente'} llamó al 911 desde ${caller} el ${time}.`,
      extension && `Es la extensión ${extension.extension}, ${extension.display_name}.`,
      address
        ? `La dirección de emergencia es ${address}.`
        : 'Este número no tiene una dirección de emergencia confirmada, por lo que los servicios de emergencia podrían no saber adónde ir.',
    ],
  };
}
