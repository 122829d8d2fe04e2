import type { Mail } from '../../core/mail/Mailer';

export type LinkPurpose = 'welcome' | 'reset';

/** A welcome is not asked for, so it may wait days to be read. */
export const linkHours: Record<LinkPurpose, number> = { welcome: 7 * 24, reset: 1 };

interface Recipient {
  email: string;
  first_name: string;
  partner_name: string;
}

export function passwordMail(
  purpose: LinkPurpose,
  { email, first_name, partner_name }: Recipient,
  link: string,
): Mail {
  const { subject, before, after } = {
    welcome: {
      subject: `Welcome to ${partner_name}`,
      before: `You now have an account in the ${partner_name} portal. Choose your password here:`,
      after: `The link works once, for ${linkHours.welcome / 24} days. Then sign in as ${email}.`,
    },
    reset: {
      subject: `Reset your ${partner_name} password`,
      before: 'Choose a new password here:',
      after: `The link works once, for ${linkHours.reset * 60} minutes. If you did not ask for it, ignore this mail: your password stays as it is.`,
    },
  }[purpose];
  return {
    to: email,
    sender: partner_name,
    subject,
    text: [`Hello ${first_name},`, before, link, after].join('\n\n'),
  };
}
