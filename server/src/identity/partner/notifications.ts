import type { NotificationEvent } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler, type JobKind } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Language } from '../../core/language/languages';
import type { Mailer } from '../../core/mail/Mailer';
import { staffLanguage } from '../language';
import { letterheadOf } from './letterhead';

interface Words {
  subject: string;
  text: string;
}

export interface News extends Record<Language, Words> {
  /** The page of the portal that shows it. */
  path: string;
}

/** One for each address, so that an address which fails does not have the others mailed again. */
type Notification = Words & { path: string; to: string; language: Language };

const notification = defineJob<Notification>('identity.notification', {
  queue: queues.mail,
  topic: 'notification_mail',
});
const emergency = defineJob<Notification>('identity.emergency_alert', {
  queue: queues.emergencyAlerts,
  topic: 'emergency_alert',
});

/** Mails the partner's recipients once the transaction has committed, if they asked to hear of this event. */
export async function notify(tx: Tx, event: NotificationEvent, news: News): Promise<void> {
  const { notification_emails, notification_events } = await tx
    .selectFrom('partners')
    .select(['notification_emails', 'notification_events'])
    .executeTakeFirstOrThrow();
  if (!notification_events.includes(event)) return;
  await enqueue(tx, notification, notification_emails, news);
}

/** For what no setting may silence. With no recipients set, it goes to the owners and Support. */
export async function alert(tx: Tx, news: News): Promise<void> {
  await enqueue(tx, notification, await alertRecipients(tx), news);
}

/** As `alert`, but it waits behind no other mail. */
export async function alertOfEmergency(tx: Tx, news: News): Promise<void> {
  await enqueue(tx, emergency, await alertRecipients(tx), news);
}

async function alertRecipients(tx: Tx): Promise<string[]> {
  const { notification_emails } = await tx
    .selectFrom('partners')
    .select('notification_emails')
    .executeTakeFirstOrThrow();
  const staff = await tx
    .selectFrom('users')
    .select('email')
    .where('role', 'in', ['owner', 'support'])
    .where('invited', '=', false)
    .execute();
  return notification_emails.length > 0 ? notification_emails : staff.map(({ email }) => email);
}

async function enqueue(tx: Tx, kind: JobKind<Notification>, recipients: string[], news: News): Promise<void> {
  for (const to of recipients) {
    const language = await staffLanguage(tx, to);
    await kind.enqueue(tx, { ...news[language], language, path: news.path, to });
  }
}

export function mailNotifications(mailer: Mailer, publicUrl: string): JobHandler[] {
  return [notification, emergency].map((kind) =>
    kind.handledBy({
      subject: ({ to, subject }) => `${to}: ${subject}`,
      async run({ to, subject, text, path, language }, transact, signal) {
        const { from, portalUrl } = await transact((tx) => letterheadOf(tx, publicUrl));
        const reason = {
          en: `Email Notifications, in the settings of ${from.sender}, decides who gets this mail.`,
          es: `En la configuración de ${from.sender}, Notificaciones por correo determina quién recibe este mensaje.`,
        }[language];
        await mailer.send(
          { ...from, to, subject, language, text: [text, portalUrl + path, reason].join('\n\n') },
          signal,
        );
      },
    }),
  );
}
