import type { Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Language } from '../../core/language/languages';
import type { Mailer } from '../../core/mail/Mailer';
import { staffLanguage } from '../language';
import { letterheadOf } from '../partner/letterhead';

const notice = defineJob<{ to: string; language: Language }>('identity.address_changed', {
  queue: queues.signIn,
  topic: 'sign_in_mail',
});

/** The mail leaves the new address out, since the old one may have passed to someone else. */
export async function tellFormerAddress(tx: Tx, to: string, language: Language | null): Promise<void> {
  await notice.enqueue(tx, { to, language: language ?? (await staffLanguage(tx, to)) });
}

export function mailFormerAddresses(mailer: Mailer, publicUrl: string): JobHandler {
  return notice.handledBy({
    subject: ({ to }) => to,
    async run({ to, language }, transact, signal) {
      const { from } = await transact((tx) => letterheadOf(tx, publicUrl));
      const words = {
        en: {
          subject: `Your ${from.sender} sign-in address was changed`,
          text: `${from.sender} has moved your sign-in to another e-mail address, so ${to} and its password no longer work.\n\nIf you did not ask for this, contact ${from.sender} at once.`,
        },
        es: {
          subject: `Se cambió su dirección de inicio de sesión en ${from.sender}`,
          text: `${from.sender} trasladó su inicio de sesión a otra dirección de correo, por lo que ${to} y su contraseña ya no sirven.\n\nSi no lo solicitó, comuníquese de inmediato con ${from.sender}.`,
        },
      }[language];
      await mailer.send({ ...from, to, language, ...words }, signal);
    },
  });
}
