import { sql } from 'kysely';
import { sizeOfFile } from '../core/files/longFiles';
import { defineResource } from '../core/list/resource';
import { Call, Recording } from './schemas';

export const calls = defineResource({
  name: 'Call',
  noun: 'call',
  schema: Call,
  source: (tx) =>
    tx
      .selectFrom('calls')
      .selectAll()
      .select([
        'from_name as caller_id_name',
        // Not a join, so that it is looked up only for the rows of a page.
        sql`(select display_name from customers where customers.id = customer_id)`.as('customer_name'),
        sql`line_label(phone_line_id)`.as('line_label'),
        sql`case when side = 'caller' then 'placed' when forwarded_to is null then 'received' else 'forwarded' end`.as(
          'action',
        ),
        sql`case when side = 'caller' then caller_id_number end`.as('outbound_caller_id_number'),
        sql`contact_name(customer_id, case when side = 'caller' then to_number else from_number end)`.as(
          'contact_name',
        ),
        sql`coalesce(forwarded_to, to_number)`.as('destination_number'),
      ]),
  searchable: true,
  searchIndex: 'search_calls',
  defaultSort: '-start_time',
  countUpTo: 10_000,
  customerField: 'customer_id',
  embeds: {
    customer: { resource: 'Customer', one: 'customer_id' },
    phone_line: { resource: 'PhoneLine', one: 'phone_line_id' },
    recording: { resource: 'Recording', one: 'recording_id' },
  },
});

defineResource({
  name: 'Recording',
  noun: 'recording',
  schema: Recording,
  source: (tx) =>
    tx.selectFrom('files').select(['id', 'created_at', sizeOfFile(sql.ref('files.id')).as('size')]),
});
