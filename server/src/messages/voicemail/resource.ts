import { sql } from 'kysely';
import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { nullable, object } from '../../core/schema';
import { countOf, folderFields, linesWithFolders } from '../folders';
import { messageFields } from '../mailbox';

export const voicemailMessages = defineResource({
  name: 'VoicemailMessage',
  noun: 'voicemail message',
  schema: object({
    ...messageFields,
    duration: Type.Integer({ description: 'In seconds' }),
    transcript: nullable(
      Type.String({
        description: 'Null for staff and API keys, whose reading is audited: they have a route for it',
      }),
    ),
  }),
  source: (tx) => {
    const caller = sql`coalesce(contact_name(customer_id, from_number), from_name)`;
    const transcript = sql`(select text from transcripts
      where id = voicemail_messages.id and (current_customer_id() is not null or current_user_id() is null))`;
    return tx
      .selectFrom('voicemail_messages')
      .select([
        'id',
        'created_at',
        'updated_at',
        'customer_id',
        'phone_line_id',
        'from_number',
        'duration',
        'status',
        'read_at',
        'deleted_at',
        caller.as('from_name'),
        transcript.as('transcript'),
        sql`read_at is null`.as('unread'),
        sql`concat_ws(' ', search_key(from_number), search_key(${caller}), search_key(${transcript}))`.as(
          'search',
        ),
      ]);
  },
  searchable: true,
  customerField: 'customer_id',
  hidden: { field: 'status', value: 'deleted' },
});

const count = countOf('voicemail_messages');

export const voicemailFolders = defineResource({
  name: 'VoicemailFolders',
  noun: 'phone line',
  schema: object(folderFields),
  source: (tx) =>
    linesWithFolders(tx, 'voicemail_messages', sql`lines.mode in ('voice_fax', 'voice')`).select([
      count(sql`status = 'new'`).as('inbox'),
      count(sql`status = 'new' and read_at is null`).as('unread'),
      count(sql`status = 'deleted'`).as('trash'),
    ]),
  defaultSort: 'created_at',
  customerField: 'customer_id',
});
