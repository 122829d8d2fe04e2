import { isDeepStrictEqual } from 'node:util';
import { parseNumber } from '@patchbay/shared-routing';
import type { Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { VoicemailBoxes } from '../core/database/tables.generated';
import { explain } from '../core/database/violations';
import { conflict, invalid, notFound } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import type { Pins } from '../core/Pins';
import { checkDialable } from '../destinations/dialable';
import { checkAllowed, checkUnlocked, lockLine, type Editor, type Line } from './lock';
import { checkProvided, type ProviderStates } from './providers/Providers';
import { phoneLines, voicemailBoxes } from './resource';
import type { VoicemailChanges } from './schemas';

const withoutBox: Partial<Record<Line['mode'], string>> = {
  fax: 'Fax Only lines cannot be configured with a voicemail box.',
  sip_trunk: 'SIP Trunks cannot be configured with a voicemail box.',
};

/** All that decides whether, where and how a message is mailed or texted, and what becomes of it then. */
const noticeSettings = [
  'notify_by_email',
  'emails',
  'notify_by_sms',
  'phones',
  'attach_audio',
  'delete_after_notify',
  'transcription',
] as const;

const explainViolation = explain({
  voicemail_mail_has_a_recipient: () => invalid({ emails: 'Notice by e-mail needs at least one address.' }),
  voicemail_sms_has_a_recipient: () => invalid({ phones: 'Notice by SMS needs at least one number.' }),
  deleting_follows_a_notice: () => invalid({ delete_after_notify: 'This needs notice by e-mail or SMS.' }),
  a_transcript_is_mailed: () => invalid({ transcription: 'Transcription needs notice by e-mail.' }),
});

/** Returns the id of the line's box. */
export async function updateVoicemail(
  tx: Tx,
  { pins, states }: { pins: Pins; states: ProviderStates },
  actor: Editor,
  line_id: string,
  changes: VoicemailChanges,
): Promise<string> {
  const { customer_id } = await get(tx, phoneLines, line_id);
  const line = await lockLine(tx, { customer_id, line_id });
  checkAllowed(actor, line, 'voicemail');
  // A caller may send every field, so a notice that is already on must not stand in the way of another change.
  const before = await boxOf(tx, line);
  const phones = changes.phones && [...new Set(changes.phones.map(storedPhone))];
  const after = { ...before, ...changes, phones: phones ?? before.phones };
  if (after.notify_by_email && !before.notify_by_email) checkAllowed(actor, line, 'voicemail_to_email');
  const startsTexts = after.notify_by_sms && !before.notify_by_sms;
  if (startsTexts) checkAllowed(actor, line, 'sms');
  if (noticeSettings.some((name) => !isDeepStrictEqual(after[name], before[name])))
    checkUnlocked(line, 'voicemail_to_email');
  const obstacle = withoutBox[line.mode];
  if (obstacle) throw conflict(obstacle);

  for (const phone of phones ?? [])
    if (!before.phones.includes(phone)) await checkDialable(tx, line, phone, 'phones');
  const pin = changes.pin && pins.seal(changes.pin, before.id);
  await tx
    .updateTable('voicemail_boxes')
    .set({ ...changes, phones, pin, phone_line_id: line_id })
    .where('id', '=', before.id)
    .execute()
    .catch(explainViolation);
  if (startsTexts) checkProvided(states, 'sms', 'notify_by_sms');
  if (after.transcription && !before.transcription) checkProvided(states, 'transcription', 'transcription');
  return before.id;
}

/** The refusal names the entry, which is one of a list. */
function storedPhone(spelling: string): string {
  const forms = parseNumber(spelling);
  if (!forms) throw invalid({ phones: `${spelling} is not a phone number with its area code.` });
  return `+${forms.number}`;
}

function boxOf(tx: Tx, line: Line): Promise<Selectable<VoicemailBoxes>> {
  return tx
    .selectFrom('voicemail_boxes')
    .selectAll()
    .where('phone_line_id', '=', line.id)
    .executeTakeFirstOrThrow();
}

export async function voicemailBoxOf(tx: Tx, lineId: string): Promise<Row<typeof voicemailBoxes>> {
  const { id } = await tx
    .selectFrom('voicemail_boxes')
    .select('id')
    .where('phone_line_id', '=', lineId)
    .executeTakeFirstOrThrow(() => notFound(phoneLines.noun));
  return get(tx, voicemailBoxes, id);
}

/** Sets the greeting of a line's box, or of each of a customer's. The database deletes the file that this replaces. */
export async function setGreeting(
  tx: Tx,
  of: { phone_line_id: string } | { customer_id: string },
  greeting_file_id: string | null,
): Promise<void> {
  await tx
    .updateTable('voicemail_boxes')
    .set({ greeting_file_id })
    .where((eb) => eb.and(of))
    .where('greeting_file_id', 'is distinct from', greeting_file_id)
    .execute();
}
