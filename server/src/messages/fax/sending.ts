import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { saveFile } from '../../core/files/files';
import { conflict, invalid } from '../../core/http/Problem';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { checkDialable, storedNumber } from '../../lines/destinations';
import { documentKind } from '../formats/document';
import { tiffPages } from '../formats/tiff';
import { holdLine } from '../holdLine';

/** How long a fax waits for a switch to take it, and then for that switch's report. */
const patienceSeconds = { queued: 60, sending: 2 * 3600 };

const reasons = {
  queued: 'The phone system is not connected, so the fax was not sent. Try again later.',
  sending:
    'The phone system took the fax but never confirmed it. Ask the recipient before you send it again.',
};

const deadline = defineJob<{ faxId: string; stage: 'queued' | 'sending' }>('messages.fax_deadline', {
  queue: queues.upkeep,
  topic: 'upkeep',
});

interface NewFax {
  lineId: string;
  to: string;
  fileName?: string;
  content: Buffer;
}

/** Queues a fax for the switch, and returns its id. */
export async function sendFax(tx: Tx, { lineId, to, fileName, content }: NewFax): Promise<string> {
  const line = await holdLine(tx, lineId);
  if (line.status !== 'enabled') throw conflict('This line is disabled, so it cannot send a fax.');
  if (!line.outgoing_fax_web_enabled) throw conflict('Sending faxes from the web is off for this line.');
  const to_number = storedNumber(to, 'to');
  checkDialable(line, to_number, 'to');
  const kind = documentKind(content);
  if (!kind) throw invalid({ file: 'This is not a text (UTF-8), PDF, Word or TIFF file, or it is damaged.' });

  const { customer_id } = line;
  const { id } = await tx
    .insertInto('fax_messages')
    .values({
      customer_id,
      phone_line_id: line.id,
      file_id: await saveFile(tx, { customerId: customer_id, contentType: kind.contentType, content }),
      file_name: fileName,
      direction: 'outbound',
      from_number: line.number && `+${line.number}`,
      to_number,
      pages: tiffPages(content)?.length,
      delivery_status: 'queued',
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await deadline.enqueue(tx, { faxId: id, stage: 'queued' }, { afterSeconds: patienceSeconds.queued });
  return id;
}

export interface QueuedFax {
  id: string;
  from_number: string | null;
  to_number: string;
  file_id: string;
  content_type: string;
}

/** The faxes that no switch has had yet, of every partner. They are `sending` from here on. */
export async function takeQueuedFaxes(tx: Tx): Promise<QueuedFax[]> {
  const { rows } = await sql<QueuedFax>`
    select * from take_queued_faxes(make_interval(secs => ${patienceSeconds.queued}))`.execute(tx);
  return rows;
}

/** Fails a fax that is still at the same stage when its time is up, so that none looks under way for ever. */
export function failOverdueFaxes(): JobHandler {
  return deadline.handledBy({
    run: ({ faxId, stage }, transact) =>
      transact(async (tx) => {
        const failed = await tx
          .updateTable('fax_messages')
          .set({ delivery_status: 'failed', failure_reason: reasons[stage] })
          .where('id', '=', faxId)
          .where('delivery_status', '=', stage)
          .returning('id')
          .executeTakeFirst();
        if (!failed && stage === 'queued') {
          await deadline.enqueue(tx, { faxId, stage: 'sending' }, { afterSeconds: patienceSeconds.sending });
        }
      }),
  });
}
