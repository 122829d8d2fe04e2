import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';

/** A line that makes and takes invented calls. */
export interface Subscriber {
  id: string;
  customer_id: string;
  is_business: boolean;
  mode: 'voice_fax' | 'voice' | 'fax' | 'sip_trunk';
  number: string;
  endpoint: string;
  created_at: Date;
  international_calling: boolean;
  is_online: boolean;
  /** In a call, or set to send its calls elsewhere, which an invented call would contradict. */
  is_taken: boolean;
}

/** The partner's working lines. One that someone has only just made is left alone. */
export async function subscribers(tx: Tx): Promise<Subscriber[]> {
  // A trunk has no account until its credentials are asked for, so its calls are known by their number.
  const { rows } = await sql<Subscriber>`
    select lines.id, lines.customer_id, customers.type = 'business' as is_business, mode, number,
           coalesce(port.sip_username, 'pbx') as endpoint, lines.created_at, international_calling,
           port.registered_until is not null as is_online,
           do_not_disturb or always_enabled or follow_me.enabled
             or exists (select from calls where phone_line_id = lines.id and ended_at is null) as is_taken
      from phone_lines as lines
      join customers on customers.id = lines.customer_id
      join phone_numbers on phone_line_id = lines.id and usage = 'primary_number'
      join call_forwarding on call_forwarding.id = lines.id
      join follow_me on follow_me.id = lines.id
      left join lateral (select * from ports where phone_line_id = lines.id limit 1) as port on true
     where lines.status = 'enabled' and customers.status = 'enabled' and phone_numbers.status = 'enabled'
       and lines.created_at < now() - interval '1 day'
     order by number`.execute(tx);
  return rows;
}
