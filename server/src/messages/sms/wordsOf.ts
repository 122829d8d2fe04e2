import type { Selectable } from 'kysely';
import type { Transact } from '../../core/database/Database';
import type { TextMessages } from '../../core/database/tables.generated';
import { letterheadOf } from '../../identity/partner/letterhead';
import type { MailedLinks } from '../voicemail/MailedLinks';
import { findNoticed } from '../voicemail/notices';
import { wordingOf } from '../wording';

/** What an SMS notice says. Undefined if its message is gone, or is no longer its recipient's to hear. */
export async function wordsOf(
  transact: Transact,
  { voicemail_id, recipient }: Selectable<TextMessages>,
  links: MailedLinks,
  publicUrl: string,
): Promise<string | undefined> {
  const found = await transact(async (tx) => {
    const noticed = await findNoticed(tx, voicemail_id);
    return (
      noticed && {
        ...noticed,
        ...(await wordingOf(tx, noticed.message, recipient)),
        ...(await letterheadOf(tx, publicUrl)),
      }
    );
  });
  if (!found) return undefined;

  const { message, box, texts, caller, from, portalUrl } = found;
  const link =
    box.attach_audio === 'no'
      ? `${portalUrl}/voicemail/${box.delete_after_notify ? 'trash' : 'all'}`
      : await links.make(box.partner_id, message.id);
  return [
    `${from.sender}: ${texts.voicemail.subject(caller)} (${message.duration} s)`,
    box.attach_audio === 'download_link' ? `${link}&download=true` : link,
    texts.voicemail.optOut,
  ].join('\n');
}
