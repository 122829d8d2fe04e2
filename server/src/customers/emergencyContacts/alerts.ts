import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Language } from '../../core/language/languages';
import type { Mail, Mailer } from '../../core/mail/Mailer';
import { customerLanguage } from '../../identity/language';
import { letterheadOf } from '../../identity/partner/letterhead';

type Words = Pick<Mail, 'subject' | 'text'>;

/** One for each address, so that one which fails holds up no other. */
const contactAlert = defineJob<Words & Pick<Mail, 'to' | 'language'>>('customers.emergency_alert', {
  queue: queues.emergencyAlerts,
  topic: 'emergency_alert',
});

const reason = {
  en: 'You get this mail as a contact for 911 calls from this account.',
  es: 'Recibe este mensaje por ser contacto para las llamadas al 911 de esta cuenta.',
};

/** Mails a customer's emergency contacts, in the customer's language and time zone. */
export async function alertEmergencyContacts(
  tx: Tx,
  customerId: string,
  describe: (language: Language, timeZone: string) => Words,
): Promise<void> {
  const { email, emergency_emails, timezone } = await tx
    .selectFrom('customers')
    .select(['email', 'emergency_emails', 'timezone'])
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
  const language = await customerLanguage(tx, customerId);
  const { subject, text } = describe(language, timezone);
  for (const to of emergency_emails.length > 0 ? emergency_emails : [email])
    await contactAlert.enqueue(tx, { to, language, subject, text: `${text}\n\n${reason[language]}` });
}

export function mailEmergencyContacts(mailer: Mailer, publicUrl: string): JobHandler {
  return contactAlert.handledBy({
    subject: ({ to, subject }) => `${to}: ${subject}`,
    async run(mail, transact, signal) {
      const { from } = await transact((tx) => letterheadOf(tx, publicUrl));
      await mailer.send({ ...from, ...mail }, signal);
    },
  });
}
