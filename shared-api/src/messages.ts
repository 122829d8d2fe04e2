import { fileDownload, fileLink, mutation, query, type DataOf, type Schemas } from './operations';

export type VoicemailMessage = Schemas['VoicemailMessage'];
export type VoicemailFolders = Schemas['VoicemailFolders'];
export type FaxMessage = Schemas['FaxMessage'];
export type FaxFolders = Schemas['FaxFolders'];
export type FaxSenders = DataOf<typeof getFaxSenders>;

const voicemail = '/v2/phone_lines/{line_id}/voicemail/messages/{message_id}';
const voicemailReads = { reads: ['voicemail_messages', 'contacts'] } as const;
const voicemailWrites = { writes: ['voicemail_messages'] } as const;

/** Of every line, newest first and without Trash. With `unread: 'true'`, `total` is the unread count. */
export const listVoicemail = query('/v2/voicemail/messages', voicemailReads);
export const listVoicemailFolders = query('/v2/voicemail/folders', {
  reads: ['voicemail_messages', 'phone_lines', 'phone_numbers'],
});
export const updateVoicemailMessage = mutation('put', voicemail, voicemailWrites);
export const trashVoicemail = mutation('delete', voicemail, voicemailWrites);
export const forwardVoicemail = mutation('post', `${voicemail}/forward`, voicemailWrites);
export const linkVoicemail = fileLink(`${voicemail}/audio`);
export const downloadVoicemail = fileDownload(`${voicemail}/audio`);

const greeting = '/v2/phone_lines/{line_id}/voicemail/greeting';

export const getGreeting = query(greeting, { reads: ['phone_lines'] });
export const uploadGreeting = mutation('put', greeting, { writes: ['phone_lines'] });
export const removeGreeting = mutation('delete', greeting, { writes: ['phone_lines'] });
export const linkGreeting = fileLink(`${greeting}/audio`);

const fax = '/v2/phone_lines/{line_id}/fax/messages/{fax_id}';
const faxReads = { reads: ['fax_messages', 'contacts'] } as const;
const faxWrites = { writes: ['fax_messages'] } as const;

/** Of every line, received and sent, newest first and without Trash. */
export const listFaxes = query('/v2/fax/messages', faxReads);
export const listFaxFolders = query('/v2/fax/folders', {
  reads: ['fax_messages', 'phone_lines', 'phone_numbers'],
});
export const sendFax = mutation('post', '/v2/phone_lines/{line_id}/fax/messages', faxWrites);
export const updateFax = mutation('put', fax, faxWrites);
export const trashFax = mutation('delete', fax, faxWrites);
export const cancelFax = mutation('post', `${fax}/cancel`, faxWrites);
export const linkFax = fileLink(`${fax}/file`);
export const downloadFax = fileDownload(`${fax}/file`);
export const linkFaxPage = fileLink(`${fax}/image`);

const faxSenders = '/v2/phone_lines/{line_id}/fax_senders';

export const getFaxSenders = query(faxSenders, { reads: ['phone_lines'] });
export const replaceFaxSenders = mutation('put', faxSenders, { writes: ['phone_lines'] });
