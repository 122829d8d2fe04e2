import type { Language } from '../../../core/language/languages';

interface Invitation {
  provider: string;
  /** The customer and the line. */
  line: string;
  address: string;
  days: number;
}

const en = {
  invitation: {
    subject: 'Confirm that you want to send faxes by e-mail',
    text: ({ provider, line, address, days }: Invitation): string[] => [
      `${provider} has listed your address as one that may send faxes from ${line}.`,
      `To confirm, write a new mail from this address within ${days} days, with any text, to:\n${address}`,
      `What you fax is then kept in that account, where its users and ${provider} can read it. If you fax by e-mail from another line now, that ends.`,
      `If you do not know ${provider}, do nothing, and give that address to nobody.`,
    ],
  },
  welcome: {
    subject: 'Your address is confirmed for faxes',
    text: (line: string, domain: string): string[] => [
      `Your faxes will be sent from ${line}.`,
      `To send one, attach the document to a mail to the fax number at ${domain}, such as:\n2125550100@${domain}`,
      'Attach PDF, Word, TIFF or text files, or photos, of up to 10 MB in all. The text of the mail is not faxed. You will be told how it went.',
    ],
  },
  result: {
    delivered: (number: string): string => `Your fax to ${number} was delivered`,
    failed: (number: string): string => `Your fax to ${number} failed`,
    cancelled: (number: string): string => `Your fax to ${number} was cancelled`,
    refused: (number: string): string => `Your fax to ${number} was not sent`,
  },
  subject: (subject: string): string => `Your mail: ${subject}`,
  file: (name: string): string => `File: ${name}`,
  pages: (count: number): string => `Pages: ${count}`,
  attempts: (count: number): string => `Attempts: ${count}`,
};

export type SenderTexts = typeof en;

const es: SenderTexts = {
  invitation: {
    subject: 'Confirme que desea enviar faxes por correo electrónico',
    text: ({ provider, line, address, days }) => [
      `${provider} incluyó su dirección entre las que pueden enviar faxes desde ${line}.`,
      `Para confirmarlo, escriba un correo nuevo desde esta dirección en los próximos ${days} días, con cualquier texto, a:\n${address}`,
      `Lo que envíe por fax se guardará en esa cuenta, donde podrán leerlo sus usuarios y ${provider}. Si hoy envía faxes por correo desde otra línea, dejará de hacerlo.`,
      `Si no conoce a ${provider}, no haga nada ni le dé esa dirección a nadie.`,
    ],
  },
  welcome: {
    subject: 'Su dirección quedó confirmada para enviar faxes',
    text: (line, domain) => [
      `Sus faxes se enviarán desde ${line}.`,
      `Para enviar uno, adjunte el documento a un correo dirigido al número de fax en ${domain}, por ejemplo:\n2125550100@${domain}`,
      'Adjunte archivos PDF, Word, TIFF o de texto, o fotos, de hasta 10 MB en total. El texto del correo no se envía por fax. Le avisaremos del resultado.',
    ],
  },
  result: {
    delivered: (number) => `Se entregó su fax a ${number}`,
    failed: (number) => `Falló su fax a ${number}`,
    cancelled: (number) => `Se canceló su fax a ${number}`,
    refused: (number) => `No se envió su fax a ${number}`,
  },
  subject: (subject) => `Su correo: ${subject}`,
  file: (name) => `Archivo: ${name}`,
  pages: (count) => `Páginas: ${count}`,
  attempts: (count) => `Intentos: ${count}`,
};

export const senderTexts: Record<Language, SenderTexts> = { en, es };
