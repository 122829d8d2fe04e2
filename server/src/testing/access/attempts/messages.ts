import { audio } from '../../../messages/testing/messages';
import { allStaff, anyone, signedIn, writingMembers, writingStaff, type Attempts } from '../Attempt';

const line = '/v2/phone_lines/{line_id}';
const voicemail = `${line}/voicemail/messages/{message_id}`;
const fax = `${line}/fax/messages/{fax_id}`;
const greeting = `${line}/voicemail/greeting`;

export const messageAttempts: Attempts = {
  'GET /v2/partner/sms_sender': { allowed: allStaff, ignoresHoldings: true },
  'PUT /v2/partner/sms_sender': { allowed: writingStaff, body: () => ({ number: '5125550100' }) },
  'GET /v2/phone_lines/{line_id}/voicemail/messages/{message_id}/transcript': { allowed: signedIn },
  'GET /v2/voicemail/folders': { allowed: signedIn },
  'GET /v2/voicemail/messages': { allowed: signedIn },
  [`GET ${line}/voicemail/messages`]: { allowed: signedIn },
  [`PUT ${voicemail}`]: { allowed: writingMembers, body: () => ({ unread: false }) },
  [`DELETE ${voicemail}`]: { allowed: writingMembers },
  [`GET ${voicemail}/audio`]: { allowed: signedIn },
  [`POST ${voicemail}/forward`]: { allowed: writingMembers, body: () => ({ email: 'max@mail.example' }) },
  'GET /v2/voicemail/mailed_audio': {
    allowed: anyone,
    ignoresHoldings: true,
    signedQuery: async ({ partner, ids }, { services }) =>
      new URL(await services.mailedLinks.make(partner.partnerId, String(ids.message_id))).search.slice(1),
  },
  [`GET ${greeting}`]: { allowed: signedIn },
  [`PUT ${greeting}`]: { allowed: writingMembers, body: () => audio },
  [`DELETE ${greeting}`]: { allowed: writingMembers },
  [`GET ${greeting}/audio`]: { allowed: signedIn },
  'GET /v2/fax/folders': { allowed: signedIn },
  'GET /v2/fax/messages': { allowed: signedIn },
  [`GET ${line}/fax/messages`]: { allowed: signedIn },
  [`POST ${line}/fax/messages`]: {
    allowed: writingMembers,
    query: 'to=2125550100',
    body: () => Buffer.from('Hello'),
  },
  [`GET ${fax}`]: { allowed: signedIn },
  [`PUT ${fax}`]: { allowed: writingMembers, body: () => ({ unread: false }) },
  [`DELETE ${fax}`]: { allowed: writingMembers },
  [`POST ${fax}/cancel`]: {
    allowed: writingMembers,
    // The holdings' own fax was received, and only one that waits can be cancelled.
    async body({ partner, ids }) {
      const waiting = {
        direction: 'outbound',
        delivery_status: 'queued',
        to_number: '+12125550100',
      } as const;
      await partner.transact((tx) =>
        tx.updateTable('fax_messages').set(waiting).where('id', '=', ids.fax_id).execute(),
      );
      return {};
    },
  },
  [`GET ${line}/fax_senders`]: { allowed: allStaff },
  [`PUT ${line}/fax_senders`]: { allowed: writingStaff, body: () => ({ emails: [] }) },
  [`GET ${fax}/file`]: { allowed: signedIn },
  [`GET ${fax}/image`]: { allowed: signedIn },
};
