import { faxRetries } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { saveFile } from '../../core/files/files';
import { conflict } from '../../core/http/Problem';
import { defineJob, secondsFromNow, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { checkDialable, storedNumber } from '../../destinations/dialable';
import { lockLineById, type Line } from '../../lines/lock';
import type { Inspected } from '../formats/inspect';

/** How long a fax waits for a switch to take it, and then for that switch's report. */
const patienceSeconds = { queued: 60, sending: 2 * 3600 };

/** Of one user or one address. Each fax is a call that costs money, and up to 10 MB that are kept. */
export const faxesPerPeriod = 50;

const reasons = {
  queued: 'The phone system is not connected, so the fax was not sent. Try again later.',
  sending:
    'The phone system took the fax but never confirmed it. Ask the recipient before you send it again.',
};

interface Deadline {
  faxId: string;
  stage: 'queued' | 'sending';
  /** Left out for the first. */
  attempt?: number;
}

const deadline = defineJob<Deadline>('messages.fax_deadline', {
  queue: queues.upkeep,
  topic: 'upkeep',
});

interface NewFax {
  lineId: string;
  to: string;
  fileName?: string;
  document: Inspected & { content: Buffer };
  /** The address that mailed it. */
  mailedBy?: string;
}

/** Holds a line, if it may send a fax. */
export async function checkSender(tx: Tx, lineId: string, by: 'web' | 'mail'): Promise<Line> {
  const line = await lockLineById(tx, lineId);
  const { refusal } = await tx
    .selectNoFrom(sql<string | null>`fax_refusal(${line.id}, ${by === 'mail'})`.as('refusal'))
    .executeTakeFirstOrThrow();
  if (refusal) throw conflict(refusal);
  return line;
}

/** Queues a fax for the switch, and returns its id. */
export async function sendFax(tx: Tx, { lineId, to, fileName, document, mailedBy }: NewFax): Promise<string> {
  const line = await checkSender(tx, lineId, mailedBy ? 'mail' : 'web');
  const to_number = storedNumber(to, 'to');
  await checkDialable(tx, line, to_number, 'to');

  const { customer_id } = line;
  const { id } = await tx
    .insertInto('fax_messages')
    .values({
      customer_id,
      phone_line_id: line.id,
      file_id: await saveFile(tx, { ...document, customerId: customer_id }),
      file_name: fileName,
      direction: 'outbound',
      from_number: line.may_present_number ? `+${line.number}` : null,
      to_number,
      pages: document.pages,
      delivery_status: 'queued',
      mailed_by: mailedBy,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await deadline.enqueue(tx, { faxId: id, stage: 'queued' }, { afterSeconds: patienceSeconds.queued });
  return id;
}

/** Puts a fax back in the queue, for some minutes from now. */
export async function retryFax(tx: Tx, faxId: string): Promise<void> {
  const wait = faxRetries.minutesApart * 60;
  const { attempt } = await tx
    .updateTable('fax_messages')
    .set({
      delivery_status: 'queued',
      awaits_report: false,
      retry_ids: sql`retry_ids || gen_random_uuid()`,
      retry_at: secondsFromNow(wait),
    })
    .where('id', '=', faxId)
    .returning('attempt')
    .executeTakeFirstOrThrow();
  await deadline.enqueue(
    tx,
    { faxId, stage: 'queued', attempt },
    { afterSeconds: wait + patienceSeconds.queued },
  );
}

/** A switch takes a fax by the same kind of update, so of the two only the first has any effect. */
export async function cancelFax(tx: Tx, faxId: string): Promise<void> {
  const cancelled = await tx
    .updateTable('fax_messages')
    .set({ delivery_status: 'cancelled' })
    .where('id', '=', faxId)
    .where('delivery_status', '=', 'queued')
    .returning('id')
    .executeTakeFirst();
  if (cancelled) return;

  const { delivery_status } = await tx
    .selectFrom('fax_messages')
    .select('delivery_status')
    .where('id', '=', faxId)
    .executeTakeFirstOrThrow();
  if (delivery_status === 'sending')
    throw conflict('This fax is already being sent, so it cannot be cancelled.');
  if (delivery_status !== 'cancelled')
    throw conflict('This fax is not waiting to be sent, so it cannot be cancelled.');
}

export interface QueuedFax {
  /** The attempt's, which for the first is the fax's own. */
  id: string;
  partner_id: string;
  line_id: string;
  from_number: string | null;
  to_number: string;
  file_id: string;
  content_type: string;
}

/** The faxes that wait for this switch, now `sending`. One whose line may no longer send fails. */
export async function takeQueuedFaxes(tx: Tx): Promise<QueuedFax[]> {
  const { rows } = await sql<QueuedFax>`
    select * from take_queued_faxes(make_interval(secs => ${patienceSeconds.queued}))`.execute(tx);
  return rows;
}

/** Whose fax a file is the document of, if any. A fax may wait on the switch, so its line is checked once more. */
export async function senderOfDocument(tx: Tx, fileId: string): Promise<string | undefined> {
  const { rows } = await sql<{ partner_id: string; refusal: string | null }>`
    select * from fax_of_file(${fileId})`.execute(tx);
  const [fax] = rows;
  if (fax?.refusal) throw conflict(fax.refusal);
  return fax?.partner_id;
}

/** Fails a fax that is still at the same stage when its time is up, so that none looks under way for ever. */
export function failOverdueFaxes(): JobHandler {
  return deadline.handledBy({
    run: ({ faxId, stage, attempt = 1 }, transact) =>
      transact(async (tx) => {
        const failed = await tx
          .updateTable('fax_messages')
          .set({ delivery_status: 'failed', failure_reason: reasons[stage] })
          .where('id', '=', faxId)
          .where('attempt', '=', attempt)
          .where('delivery_status', '=', stage)
          .returning('id')
          .executeTakeFirst();
        if (!failed && stage === 'queued') {
          await deadline.enqueue(
            tx,
            { faxId, stage: 'sending', attempt },
            { afterSeconds: patienceSeconds.sending },
          );
        }
      }),
  });
}
