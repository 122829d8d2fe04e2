import { mutation, query, type Schemas } from './operations';

export type Contact = Schemas['Contact'];

// A contact's name stands for its number in these lists.
const writes = ['contacts', 'calls', 'voicemail_messages', 'fax_messages'] as const;

export const listContacts = query('/v2/contacts', { reads: ['contacts'] });
export const createContact = mutation('post', '/v2/contacts', { writes });
export const updateContact = mutation('put', '/v2/contacts/{contact_id}', { writes });
export const deleteContact = mutation('delete', '/v2/contacts/{contact_id}', { writes });
