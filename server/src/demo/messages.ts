import { permissions } from '@patchbay/shared-api/rules';
import type { Tx } from '../core/database/Database';
import type { Actor } from '../core/http/route';
import { updateLine } from '../lines/updateLine';
import { faxKey } from '../messages/fax/documents';
import { resultNotice } from '../messages/fax/mail/notices';
import { confirmClaim, replaceSenders } from '../messages/fax/mail/senders';
import { sendFax, takeQueuedFaxes } from '../messages/fax/sending';
import { tiffPages, tiffType } from '../messages/formats/tiff';
import { receiveFax, receiveVoicemail, recordFaxOutcome } from '../messages/intake';
import { changeMessage } from '../messages/mailbox';
import { saveSender } from '../messages/sms/sender';
import { voicemailKey } from '../messages/voicemail/audio';
import { accounts } from './accounts';
import { backdate } from './backdate';
import { faxTiff, voiceWav } from './media';
import { busyEnding, outcomeAt } from './SimulatedFaxes';

/** Whose rights the lines' settings are changed with. */
const staff: Actor = {
  partnerId: '',
  userId: '',
  sessionId: '',
  customerId: null,
  role: 'owner',
  permissions,
};

const read = { unread: false };
const trashed = { unread: false, status: 'deleted' } as const;

const voicemail = [
  {
    from_name: 'Priya Raman',
    from_number: '+15125550122',
    hoursAgo: 1.4,
    seconds: 14,
    said: 'Hi, this is Priya. Could we move my cleaning from Tuesday to Thursday morning? Please call me back. Thanks!',
  },
  {
    from_name: 'Lone Star Dental Lab',
    from_number: '+15125550121',
    hoursAgo: 5.2,
    seconds: 21,
    said: 'This is the lab, about order 4471. The crown is ready, and our driver can bring it tomorrow before ten.',
  },
  { from_name: null, from_number: '+12105550171', hoursAgo: 26.7, seconds: 6 },
  { from_name: 'Marcus Webb', from_number: '+17375550124', hoursAgo: 49.1, seconds: 11, since: read },
  { from_name: null, from_number: null, hoursAgo: 75.6, seconds: 4, since: read },
  { from_name: 'Dolores Ibarra', from_number: '+12145550156', hoursAgo: 146.3, seconds: 17, since: read },
  {
    from_name: 'Warranty Services',
    from_number: '+18885550112',
    hoursAgo: 170.8,
    seconds: 8,
    since: trashed,
  },
];

const received = [
  { from_name: 'Lone Star Dental Lab', from_number: '+15125550121', hoursAgo: 3.1, about: 'Order 4471' },
  {
    from_name: 'Bluebonnet Insurance',
    from_number: '+18005550123',
    hoursAgo: 52.4,
    about: 'Claim 20-118',
    since: read,
  },
  { from_name: null, from_number: '+19155550107', hoursAgo: 201.9, about: 'Toner on sale', since: trashed },
];

interface Sent {
  to: string;
  fileName: string;
  hoursAgo: number;
  failure?: string;
  mailedBy?: string;
}

const sent: Sent[] = [
  { to: '+18005550123', fileName: 'claim-form.tif', hoursAgo: 28.5 },
  { to: '+15125550163', fileName: 'referral.tif', hoursAgo: 98.2, failure: 'Nobody answered.' },
];

/** Those of the demo's end user alone. The second waits to be tried again. */
const sentByEndUser: Sent[] = [
  { to: '+15125550121', fileName: 'lab-order.tif', hoursAgo: 6.6, mailedBy: accounts.endUser.email },
  { to: `+1512555${busyEnding}`, fileName: 'x-ray-request.tif', hoursAgo: 0 },
];

const dateOf = (hoursAgo: number): Date => new Date(Date.now() - hoursAgo * 3_600_000);

/** Fills the folders of the partner's first few customers, the first of whom is the demo's end user. */
export async function seedMessages(tx: Tx, customers: number): Promise<void> {
  await saveSender(tx, '+15125550100');
  const first = tx.selectFrom('customers').select('id').orderBy('account_number').limit(customers);
  for (const [rank, { id }] of (await first.execute()).entries()) {
    const lines = await tx
      .selectFrom('phone_lines')
      .select(['id', 'mode'])
      .where('customer_id', '=', id)
      .where('status', '=', 'enabled')
      .orderBy('mode')
      .execute();
    const boxes = lines.filter(({ mode }) => mode === 'voice_fax' || mode === 'voice');
    for (const [index, message] of voicemail.slice(0, rank === 0 ? undefined : 1).entries()) {
      // Most callers ring the main number.
      const line = index % 3 === 2 ? boxes.at(-1) : boxes[0];
      if (line) await leaveVoicemail(tx, line.id, message);
    }
    for (const { id: line_id, mode } of lines) {
      const key = { customer_id: id, line_id };
      if (mode === 'voice') await updateLine(tx, staff, key, { outgoing_fax_web_enabled: false });
      if (rank === 0) await updateLine(tx, staff, key, { features: { sms: true } });
      if (mode !== 'fax') continue;
      await updateLine(tx, staff, key, { incoming_fax_mode: 'intercept' });
      await exchangeFaxes(tx, line_id);
      if (rank > 0) continue;
      await updateLine(tx, staff, key, { outgoing_fax_email2fax: true });
      await addSender(tx, { id: line_id, customer_id: id }, accounts.endUser.email);
      for (const fax of sentByEndUser) await send(tx, line_id, fax);
      // The mailed one is hours old, so its sender is not told of it now.
      await tx.deleteFrom('jobs').where('kind', '=', resultNotice.name).execute();
    }
  }
}

async function leaveVoicemail(tx: Tx, lineId: string, message: (typeof voicemail)[number]): Promise<void> {
  const { hoursAgo, seconds, since, said, ...caller } = message;
  const audio = voiceWav(seconds, hoursAgo);
  const id = await receiveVoicemail(tx, { lineId, ...caller, at: dateOf(hoursAgo), audio });
  if (id && said)
    await tx
      .insertInto('transcripts')
      .values({ id, text: `[Simulated] ${said}`, holds_notices: false })
      .execute();
  if (id && since) await changeMessage(tx, voicemailKey(lineId, id), since);
}

async function exchangeFaxes(tx: Tx, lineId: string): Promise<void> {
  for (const { hoursAgo, about, since, ...sender } of received) {
    const document = letter(sender.from_name ?? 'Office Deals', about);
    const id = await receiveFax(tx, { lineId, ...sender, at: dateOf(hoursAgo), document });
    if (since) await changeMessage(tx, faxKey(lineId, id), since);
  }
  for (const fax of sent) await send(tx, lineId, fax);
}

async function addSender(tx: Tx, line: { id: string; customer_id: string }, email: string): Promise<void> {
  for (const { id } of await replaceSenders(tx, line, [email])) await confirmClaim(tx, email, id);
}

async function send(
  tx: Tx,
  lineId: string,
  { to, fileName, hoursAgo, failure, mailedBy }: Sent,
): Promise<void> {
  const content = letter('The front desk', fileName);
  const document = { content, contentType: tiffType, pages: tiffPages(content)?.length };
  const faxId = await sendFax(tx, { lineId, to, fileName, document, mailedBy });
  await takeQueuedFaxes(tx);
  await recordFaxOutcome(tx, { faxId, ...(failure ? { delivered: false, reason: failure } : outcomeAt(to)) });
  await backdate(tx, new Map([[faxId, Math.round(hoursAgo * 60)]]));
}

function letter(from: string, about: string): Buffer {
  const rule = '-'.repeat(46);
  return faxTiff([
    [
      'Fax',
      rule,
      `From:  ${from}`,
      `About: ${about}`,
      'Pages: 2, with this one',
      rule,
      '',
      'Please call us if a page is missing.',
    ],
    [about, rule, '', 'This is a sample from the demo.', 'Nobody really sent it.'],
  ]);
}
