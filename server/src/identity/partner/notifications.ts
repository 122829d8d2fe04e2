import type { NotificationEvent } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import type { Mailer } from '../../core/mail/Mailer';
import { partnerLanguage, type Language } from '../language';
import { letterheadOf } from './letterhead';

interface Words {
  subject: string;
  text: string;
}

interface News extends Record<Language, Words> {
  /** The page of the portal that shows it. */
  path: string;
}

/** One for each address, so that an address which fails does not have the others mailed again. */
const notification = defineJob<Words & { path: string; to: string }>('identity.notification');

/** Mails the partner's recipients once the transaction has committed, if they asked to hear of this event. */
export async function notify(tx: Tx, event: NotificationEvent, news: News): Promise<void> {
  const { notification_emails, notification_events } = await tx
    .selectFrom('partners')
    .select(['notification_emails', 'notification_events'])
    .executeTakeFirstOrThrow();
  if (!notification_events.includes(event)) return;
  await enqueue(tx, notification_emails, news);
}

/** For what no setting may silence. With no recipients set, it goes to all staff who can write. */
export async function alert(tx: Tx, news: News): Promise<void> {
  const { notification_emails } = await tx
    .selectFrom('partners')
    .select('notification_emails')
    .executeTakeFirstOrThrow();
  const staff = await tx
    .selectFrom('users')
    .select('email')
    .where('customer_id', 'is', null)
    .where('read_only', '=', false)
    .execute();
  const recipients = notification_emails.length > 0 ? notification_emails : staff.map(({ email }) => email);
  await enqueue(tx, recipients, news);
}

async function enqueue(tx: Tx, recipients: string[], news: News): Promise<void> {
  const words = news[await partnerLanguage(tx)];
  for (const to of recipients) await notification.enqueue(tx, { ...words, path: news.path, to });
}

export function mailNotifications(mailer: Mailer, publicUrl: string): JobHandler {
  return notification.handledBy(async ({ to, subject, text, path }, transact) => {
    const { from, portalUrl } = await transact((tx) => letterheadOf(tx, publicUrl));
    const reason = {
      en: `Email Notifications, in the settings of ${from.sender}, decides who gets this mail.`,
      es: `En la configuración de ${from.sender}, Notificaciones por correo determina quién recibe este mensaje.`,
    }[await transact(partnerLanguage)];
    await mailer.send({ ...from, to, subject, text: [text, portalUrl + path, reason].join('\n\n') });
  });
}
