import { sql } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import type { Mailer } from '../../core/mail/Mailer';
import type { FileWorkers } from '../../core/workers/FileWorkers';
import { letterheadOf } from '../../identity/partner/letterhead';
import { readSettings } from '../settings/settings';
import { letterOf } from './letter';
import { fileNameOf, readDocument, readPrintable, type DocumentKey } from './printable';
import { documentTasks } from './tasks';

const documentMail = defineJob<DocumentKey>('mail invoice', {
  queue: queues.invoiceMail,
  topic: 'notification_mail',
  key: ({ id }) => id,
});

/** Mails documents that have just been issued, if the reseller has turned that on. */
export async function mailIssued(tx: Tx, kind: DocumentKey['kind'], ids: string[]): Promise<void> {
  if (!(await readSettings(tx)).mail_invoices) return;
  await documentMail.enqueueAll(
    tx,
    ids.map((id) => ({ kind, id })),
  );
}

export async function mailByHand(tx: Tx, key: DocumentKey): Promise<void> {
  const { status, customer_id } = (await readDocument(tx, key)).invoice;
  if (status === 'draft') throw conflict('Finalize the invoice first.');
  if (status === 'void') throw conflict('This invoice is void.');
  if (!(await recipient(tx, customer_id)))
    throw conflict('This customer has been deleted, so nothing is mailed to them.');
  await documentMail.enqueue(tx, key);
  await recordAction(tx, { action: 'send', resource: `${key.kind}s`, resource_id: key.id, customer_id });
}

/** Their address of today, so that a mail which went astray can be sent again once that is put right. */
async function recipient(
  tx: Tx,
  customerId: string,
): Promise<{ email: string; canSignIn: boolean; partner_id: string } | undefined> {
  return tx
    .selectFrom('customers')
    .select([
      'email',
      'partner_id',
      sql<boolean>`portal_access and status in ('enabled', 'suspended')`.as('canSignIn'),
    ])
    .where('id', '=', customerId)
    .where('status', '<>', 'deleted')
    .executeTakeFirst();
}

export function mailDocuments(mailer: Mailer, fileWorkers: FileWorkers, publicUrl: string): JobHandler {
  return documentMail.handledBy({
    async subject(key, tx) {
      const { invoice, note = invoice } = await readDocument(tx, key);
      return `${invoice.bill_to.name}: ${note.number}`;
    },
    async run(key, transact, signal) {
      const { document, to, from, portalUrl } = await transact(async (tx) => {
        const found = await readPrintable(tx, key);
        const letterhead = await letterheadOf(tx, publicUrl);
        return { document: found, to: await recipient(tx, found.invoice.customer_id), ...letterhead };
      });
      const { invoice } = document;
      if (!to || invoice.status === 'void') return;
      const content = await fileWorkers
        .for({ partnerId: to.partner_id }, signal)
        .run(documentTasks.pdf, document);
      const letter = letterOf(
        document,
        to.canSignIn ? `${portalUrl}/account/invoices/${invoice.id}` : undefined,
      );
      const attachments = [
        { fileName: `${fileNameOf(document)}.pdf`, contentType: 'application/pdf', content },
      ];
      await mailer.send({ ...from, ...letter, to: to.email, attachments, isAutomatic: true }, signal);
      await transact((tx) =>
        sql`insert into document_mailings (document_id, invoice_id, sent_at) values (${key.id}, ${invoice.id}, now())
                on conflict (document_id) do update set sent_at = excluded.sent_at`.execute(tx),
      );
    },
  });
}
