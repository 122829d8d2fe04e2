import { sql } from 'kysely';
import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { nullable, object, oneOf } from '../../core/schema';
import { countOf, folderFields, linesWithFolders } from '../folders';
import { messageFields } from '../mailbox';

export const faxMessages = defineResource({
  name: 'FaxMessage',
  noun: 'fax',
  schema: object({
    ...messageFields,
    direction: oneOf(['inbound', 'outbound']),
    to_number: nullable(Type.String({ description: 'E.164 with the plus' })),
    to_name: nullable(Type.String({ description: "The customer's contact" })),
    file_name: nullable(Type.String({ description: 'Of a file that was uploaded' })),
    content_type: Type.String(),
    pages: nullable(
      Type.Integer({ description: 'Of a file that is no TIFF, known once the switch has sent it' }),
    ),
    delivery_status: nullable(oneOf(['queued', 'sending', 'delivered', 'failed', 'cancelled'])),
    failure_reason: nullable(Type.String()),
    attempt: nullable(Type.Integer({ description: 'From 1. Of a queued fax, the one that it waits for' })),
    next_attempt_at: nullable(
      Type.String({ format: 'date-time', description: 'Of a fax that waits because the number was busy' }),
    ),
    mailed_by: nullable(Type.String({ description: 'The address that sent it by e-mail' })),
  }),
  source: (tx) => {
    const sender = sql`coalesce(contact_name(fax.customer_id, from_number), from_name)`;
    const recipient = sql`contact_name(fax.customer_id, to_number)`;
    // Only the other end is searched: the line's own number would match every fax.
    const search = sql`case direction
      when 'inbound' then concat_ws(' ', search_key(from_number), search_key(${sender}))
      else concat_ws(' ', search_key(to_number), search_key(${recipient}), search_key(file_name)) end`;
    return tx
      .selectFrom('fax_messages as fax')
      .innerJoin('files', 'files.id', 'fax.file_id')
      .select([
        'fax.id',
        'fax.created_at',
        'updated_at',
        'fax.customer_id',
        'phone_line_id',
        'direction',
        'from_number',
        'to_number',
        'file_name',
        'content_type',
        'pages',
        'delivery_status',
        'failure_reason',
        sql`case direction when 'outbound' then attempt end`.as('attempt'),
        sql`case delivery_status when 'queued' then retry_at end`.as('next_attempt_at'),
        'mailed_by',
        'status',
        'read_at',
        'deleted_at',
        sender.as('from_name'),
        recipient.as('to_name'),
        sql`direction = 'inbound' and read_at is null`.as('unread'),
        search.as('search'),
      ]);
  },
  searchable: true,
  customerField: 'customer_id',
  hidden: { field: 'status', value: 'deleted' },
});

const count = countOf('fax_messages');

export const faxFolders = defineResource({
  name: 'FaxFolders',
  noun: 'phone line',
  schema: object({
    ...folderFields,
    sent: Type.Integer(),
    can_send: Type.Boolean(),
    account_inactive: Type.Boolean({
      description: 'The customer is not enabled, so none of their lines can send',
    }),
  }),
  source: (tx) =>
    linesWithFolders(
      tx,
      'fax_messages',
      sql`lines.outgoing_fax_web_enabled or lines.incoming_fax_mode <> 'none'`,
    ).select([
      count(sql`status = 'new' and direction = 'inbound'`).as('inbox'),
      count(sql`status = 'new' and direction = 'inbound' and read_at is null`).as('unread'),
      count(sql`status = 'new' and direction = 'outbound'`).as('sent'),
      count(sql`status = 'deleted'`).as('trash'),
      sql`not line_deleted and fax_refusal(lines.id, false) is null`.as('can_send'),
      sql`customers.status <> 'enabled'`.as('account_inactive'),
    ]),
  defaultSort: 'created_at',
  customerField: 'customer_id',
});
