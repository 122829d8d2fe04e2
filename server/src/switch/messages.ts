import { asPartner } from '../core/database/asPartner';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { tiffType } from '../messages/formats/tiff';
import { wavType } from '../messages/formats/wav';
import { receiveFax, receiveVoicemail, recordFaxOutcome } from '../messages/intake';
import type { EventOf } from './events';
import { discardMedia, requireMedia } from './media';
import { ownerOf } from './owner';

export async function takeFaxResult(tx: Tx, event: EventOf<'fax.result'>): Promise<void> {
  const { fax_id: faxId, delivered, reason, pages, at } = event;
  await asPartner(tx, await ownerOf(tx, 'fax', faxId, at), () =>
    recordFaxOutcome(tx, { faxId, delivered, reason, pages }),
  );
}

/** Hands a voicemail or a fax to its partner. */
export async function deliverMessage(
  tx: Tx,
  event: EventOf<'voicemail.received' | 'fax.received'>,
): Promise<void> {
  const { line_id: lineId, from: from_number, from_name, at, media_id } = event;
  const partnerId = await ownerOf(tx, 'line', lineId, at);
  const isFax = event.type === 'fax.received';
  const { content, staged } = await requireMedia(tx, media_id, isFax ? tiffType : wavType);
  if (staged) throw invalid({ media_id: 'Only a recording may be uploaded in parts.' });
  const arrival = { lineId, from_number, from_name, at };
  await asPartner(tx, partnerId, () =>
    isFax
      ? receiveFax(tx, { ...arrival, document: content })
      : receiveVoicemail(tx, { ...arrival, audio: content }),
  );
  await discardMedia(tx, media_id);
}
