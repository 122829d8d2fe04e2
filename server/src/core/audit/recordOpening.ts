import { sql } from 'kysely';
import type { Tx } from '../database/Database';

/**
 * Audits that a member of staff or an API key has opened what a customer said or was sent. It goes by the file, so no
 * route can forget it. End users, phones and jobs leave no entry.
 */
export async function recordOpening(tx: Tx, fileId: string): Promise<void> {
  // The details outlast the message, which is purged in the end.
  await sql`
    insert into audit_log (action, resource, resource_id, customer_id, phone_line_id, after)
    select action, resource, id, customer_id, phone_line_id, jsonb_strip_nulls(details) from (
      select 'open', 'voicemail_messages', id, customer_id, phone_line_id,
             jsonb_build_object('from', from_number, 'date', created_at)
        from voicemail_messages where file_id = ${fileId}
      union all
      select 'open', 'fax_messages', id, customer_id, phone_line_id,
             jsonb_build_object('from', from_number, 'to', to_number, 'date', created_at)
        from fax_messages where file_id = ${fileId}
      union all
      select 'open', 'bridge_recordings', id, customer_id, null, jsonb_build_object('date', created_at)
        from bridge_recordings where file_id = ${fileId}
      union all
      select 'open_recording', 'calls', id, customer_id, phone_line_id,
             jsonb_build_object('from', from_number, 'to', to_number, 'date', start_time)
        from calls where recording_id = ${fileId}
      union all
      select 'open_greeting', 'voicemail_boxes', id, customer_id, phone_line_id, null
        from voicemail_boxes where greeting_file_id = ${fileId}
    ) as opened (action, resource, id, customer_id, phone_line_id, details)
    where (current_customer_id() is null or acts_as('viewer')) and current_actor_name() is not null`.execute(
    tx,
  );
}
