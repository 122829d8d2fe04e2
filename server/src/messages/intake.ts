// What the switch reports. Each function runs in the partner's scope, and throws a `Problem` for what it cannot
// use. Telling a repeated report from a new one is the caller's job.
import { isWithheld } from '@patchbay/shared-api/rules';
import { parseReportedNumber } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { saveFile } from '../core/files/files';
import { invalid } from '../core/http/Problem';
import { lockLineById } from '../lines/lock';
import { faxNotice } from './fax/notices';
import { isWorthRetrying } from './fax/retries';
import { retryFax } from './fax/sending';
import { tiffPages, tiffType } from './formats/tiff';
import { wavSeconds, wavType } from './formats/wav';
import { announce, noticesOf } from './voicemail/announce';
import { announceFullBox, isBoxFull } from './voicemail/fullNotice';

interface Arrival {
  lineId: string;
  /** Absent when the caller withheld it. */
  from_number?: string | null;
  from_name?: string | null;
  at: Date | string;
}

/** Returns the message's id, or undefined when it is shorter than the box keeps. */
export async function receiveVoicemail(
  tx: Tx,
  { audio, ...arrival }: Arrival & { audio: Buffer },
): Promise<string | undefined> {
  const seconds = wavSeconds(audio);
  if (seconds === undefined) throw invalid({ audio: 'A voicemail must be a WAV file.' });
  const line = await lockLineById(tx, arrival.lineId);
  const box = await tx
    .selectFrom('voicemail_boxes')
    .select(['min_duration', 'notify_by_email', 'emails', 'notify_by_sms', 'phones', 'transcription'])
    .where('phone_line_id', '=', line.id)
    .executeTakeFirstOrThrow();
  if (seconds === 0 || seconds < box.min_duration) return undefined;

  const { customer_id } = line;
  const notices = noticesOf(line, box);
  const wasFull = await isBoxFull(tx, line.id);
  const { id } = await tx
    .insertInto('voicemail_messages')
    .values({
      ...columnsOf(arrival),
      customer_id,
      file_id: await saveFile(tx, { customerId: customer_id, contentType: wavType, content: audio }),
      duration: Math.max(1, Math.round(seconds)),
      unnotified: [...notices.emails, ...notices.phones],
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await announce(tx, line, id, notices);
  if (!wasFull && (await isBoxFull(tx, line.id))) await announceFullBox(tx, line, notices.emails);
  return id;
}

/** Returns the fax's id. */
export async function receiveFax(
  tx: Tx,
  { document, ...arrival }: Arrival & { document: Buffer },
): Promise<string> {
  const pages = tiffPages(document);
  if (!pages) throw invalid({ document: 'A received fax must be a TIFF file.' });
  const line = await lockLineById(tx, arrival.lineId);

  const { customer_id } = line;
  const { id } = await tx
    .insertInto('fax_messages')
    .values({
      ...columnsOf(arrival),
      customer_id,
      file_id: await saveFile(tx, { customerId: customer_id, contentType: tiffType, content: document }),
      direction: 'inbound',
      to_number: line.number && `+${line.number}`,
      pages: pages.length,
      // The portal's notice is the unread mark.
      read_at: line.incoming_fax_notify_by_portal ? null : arrival.at,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const recipients = new Set(line.incoming_fax_notify_by_email ? line.fax_emails : []);
  for (const to of recipients) await faxNotice.enqueue(tx, { faxId: id, to });
  return id;
}

interface FaxOutcome {
  /** The id of the switch's command. */
  faxId: string;
  delivered: boolean;
  /** Why it failed, in words for the sender. */
  reason?: string | null;
  /** How many were sent. */
  pages?: number | null;
}

/** The first report on an attempt counts, however late it comes. One on a fax that no switch took is ignored. */
export async function recordFaxOutcome(
  tx: Tx,
  { faxId, delivered, reason, pages }: FaxOutcome,
): Promise<void> {
  const fax = await tx
    .selectFrom('fax_messages')
    .select(['id', 'attempt', 'delivery_status'])
    .where('id', '=', sql<string>`(select fax_of_command(${faxId}))`)
    .where(sql`coalesce(retry_ids[attempt - 1], id)`, '=', faxId)
    .where('awaits_report', '=', true)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!fax) return;

  const failure = delivered ? null : reason?.trim() || 'The switch gave no reason.';
  // The sender of a fax that was given up for lost may have sent it again.
  const isAwaited = fax.delivery_status === 'sending';
  if (failure && isAwaited && isWorthRetrying({ attempt: fax.attempt, reason: failure }))
    return retryFax(tx, fax.id);
  await tx
    .updateTable('fax_messages')
    .set({
      awaits_report: false,
      delivery_status: delivered ? 'delivered' : 'failed',
      failure_reason: failure,
      pages: (delivered && pages) || undefined,
    })
    .where('id', '=', fax.id)
    .execute();
}

/** In whose scope to record a fax's outcome. It works in a transaction that has none. */
export async function partnerOfFax(tx: Tx, faxId: string): Promise<string | null> {
  const { partner } = await tx
    .selectNoFrom(sql<string | null>`partner_of_fax(${faxId})`.as('partner'))
    .executeTakeFirstOrThrow();
  return partner;
}

interface ArrivalColumns {
  phone_line_id: string;
  from_number: string | null;
  from_name: string | null;
  created_at: Date | string;
}

function columnsOf({ lineId, from_number, from_name, at }: Arrival): ArrivalColumns {
  const caller = from_number && !isWithheld(from_number) ? from_number : '';
  const forms = parseReportedNumber(caller);
  return {
    phone_line_id: lineId,
    // An extension is kept as it is.
    from_number: forms ? `+${forms.number}` : (/^\+?\d{1,20}$/.exec(caller)?.[0] ?? null),
    from_name:
      from_name
        ?.replace(/\p{Cc}/gu, ' ')
        .trim()
        .slice(0, 80) || null,
    created_at: at,
  };
}
