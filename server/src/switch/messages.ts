import { sql } from 'kysely';
import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { notFound } from '../core/http/Problem';
import { tiffType } from '../messages/formats/tiff';
import { wavType } from '../messages/formats/wav';
import { partnerOfFax, receiveFax, receiveVoicemail, recordFaxOutcome } from '../messages/intake';
import type { MessageEvent } from './events';
import { discardMedia, requireMedia } from './media';

/** Hands a voicemail, a fax or the outcome of one to its partner. */
export async function deliverMessage(tx: Tx, event: MessageEvent): Promise<void> {
  if (event.type === 'fax.result') {
    const { fax_id: faxId, delivered, reason, pages } = event;
    const partnerId = await partnerOfFax(tx, faxId);
    if (!partnerId) throw notFound('fax');
    return asPartner(tx, partnerId, () => recordFaxOutcome(tx, { faxId, delivered, reason, pages }));
  }

  const { line_id: lineId, from: from_number, from_name, at, media_id } = event;
  const { partnerId } = await tx
    .selectNoFrom(sql<string | null>`partner_of_line(${lineId})`.as('partnerId'))
    .executeTakeFirstOrThrow();
  if (!partnerId) throw notFound('phone line');
  const isFax = event.type === 'fax.received';
  const content = await requireMedia(tx, media_id, isFax ? tiffType : wavType);
  const arrival = { lineId, from_number, from_name, at };
  await asPartner(tx, partnerId, () =>
    isFax
      ? receiveFax(tx, { ...arrival, document: content })
      : receiveVoicemail(tx, { ...arrival, audio: content }),
  );
  await discardMedia(tx, media_id);
}
