import type { Language } from '../core/language/languages';

const en = {
  unknownCaller: 'an unknown caller',
  from: (caller: string): string => `From: ${caller}`,
  to: (number: string): string => `To: ${number}`,
  received: (time: string): string => `Received: ${time}`,
  fax: {
    subject: (caller: string): string => `Fax from ${caller}`,
    opening: 'You have a new fax.',
    pages: (count: number | null): string => `Pages: ${count}`,
    attached: 'It is attached.',
    signIn: 'Sign in to read it:',
  },
  voicemail: {
    subject: (caller: string): string => `Voicemail from ${caller}`,
    opening: 'You have a new voicemail.',
    length: (seconds: number): string => `Length: ${seconds} s`,
    transcript: (text: string): string => `Automatic transcript, which may have mistakes:\n${text}`,
    optOut: 'Reply STOP to opt out.',
    attached: 'The recording is attached.',
    signIn: 'Sign in to hear it:',
    listen: (days: number): string => `Listen to it within ${days} days:`,
    download: (days: number): string => `Download it within ${days} days:`,
  },
  fullBox: {
    subject: (line: string): string => `The voicemail of ${line} is full`,
    opening: (line: string): string =>
      `Callers can no longer leave a message for ${line}. A box holds 1,000 messages, and 10,000 with those in Trash, which keeps them for 30 days.`,
    remedy: 'Sign in and delete those that you no longer need:',
  },
  forward: {
    subject: (caller: string): string => `Fwd: Voicemail from ${caller}`,
    opening: (sender: string): string => `${sender} has forwarded you a voicemail, which is attached.`,
    failed: (to: string): string => `Your voicemail did not reach ${to}`,
    whyFailed: (to: string): string =>
      `This voicemail could not be mailed to ${to}. Check the address, and forward it again.`,
  },
};

export type MailTexts = typeof en;

const es: MailTexts = {
  unknownCaller: 'un número desconocido',
  from: (caller) => `De: ${caller}`,
  to: (number) => `Para: ${number}`,
  received: (time) => `Recibido: ${time}`,
  fax: {
    subject: (caller) => `Fax de ${caller}`,
    opening: 'Tiene un fax nuevo.',
    pages: (count) => `Páginas: ${count}`,
    attached: 'Va adjunto a este correo.',
    signIn: 'Inicie sesión para leerlo:',
  },
  voicemail: {
    subject: (caller) => `Mensaje de voz de ${caller}`,
    opening: 'Tiene un mensaje de voz nuevo.',
    length: (seconds) => `Duración: ${seconds} s`,
    transcript: (text) => `Transcripción automática, que puede tener errores:\n${text}`,
    optOut: 'Responda STOP para darse de baja.',
    attached: 'La grabación va adjunta.',
    signIn: 'Inicie sesión para escucharlo:',
    listen: (days) => `Escúchelo en los próximos ${days} días:`,
    download: (days) => `Descárguelo en los próximos ${days} días:`,
  },
  fullBox: {
    subject: (line) => `El buzón de voz de ${line} está lleno`,
    opening: (line) =>
      `Ya nadie puede dejar un mensaje para ${line}. Un buzón admite 1000 mensajes, y 10 000 con los de la papelera, que los guarda 30 días.`,
    remedy: 'Inicie sesión y elimine los que ya no necesite:',
  },
  forward: {
    subject: (caller) => `RV: Mensaje de voz de ${caller}`,
    opening: (sender) => `${sender} le reenvió un mensaje de voz, que va adjunto.`,
    failed: (to) => `Su mensaje de voz no llegó a ${to}`,
    whyFailed: (to) =>
      `No se pudo enviar este mensaje de voz a ${to}. Revise la dirección y vuelva a reenviarlo.`,
  },
};

export const mailTexts: Record<Language, MailTexts> = { en, es };
