import type { Language } from '../../core/language/languages';
import type { Mail } from '../../core/mail/Mailer';

export type LinkPurpose = 'welcome' | 'reset';

/** A welcome is not asked for, so it may wait days to be read. */
export const linkHours: Record<LinkPurpose, number> = { welcome: 7 * 24, reset: 1 };

interface Recipient {
  email: string;
  first_name: string;
  partner_name: string;
  language: Language;
}

export function passwordMail(
  purpose: LinkPurpose,
  { email, first_name, partner_name, language }: Recipient,
  link: string,
): Mail {
  const [days, minutes] = [linkHours.welcome / 24, linkHours.reset * 60];
  const en = {
    greeting: `Hello ${first_name},`,
    welcome: {
      subject: `Welcome to ${partner_name}`,
      before: `You now have an account in the ${partner_name} portal. Choose your password here:`,
      after: `The link works once, for ${days} days. Then sign in as ${email}.`,
    },
    reset: {
      subject: `Reset your ${partner_name} password`,
      before: 'Choose a new password here:',
      after: `The link works once, for ${minutes} minutes. If you did not ask for it, ignore this mail: your password stays as it is.`,
    },
  };
  const es: typeof en = {
    greeting: `Hola, ${first_name}:`,
    welcome: {
      subject: `Le damos la bienvenida a ${partner_name}`,
      before: `Ya tiene una cuenta en el portal de ${partner_name}. Elija su contraseña aquí:`,
      after: `El enlace sirve una sola vez, durante ${days} días. Después, inicie sesión como ${email}.`,
    },
    reset: {
      subject: `Restablezca su contraseña de ${partner_name}`,
      before: 'Elija una contraseña nueva aquí:',
      after: `El enlace sirve una sola vez, durante ${minutes} minutos. Si no lo solicitó, ignore este correo: su contraseña no cambia.`,
    },
  };
  const texts = { en, es }[language];
  const { subject, before, after } = texts[purpose];
  return {
    to: email,
    sender: partner_name,
    language,
    subject,
    text: [texts.greeting, before, link, after].join('\n\n'),
  };
}
