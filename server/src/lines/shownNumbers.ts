// The numbers that a line shows. Each is SQL about `lines`, and about `number`, its primary one.
import { sql } from 'kysely';

export const mayPresentNumber = sql<boolean>`may_present(number, lines.partner_id, lines.customer_id)`;

/** A custom caller id may be any of the reseller's numbers, and an assigned one only the customer's. */
export const mayPresentChoice = sql<boolean>`case lines.outbound_caller_id_mode
  when 'assigned_number' then may_present(lines.outbound_caller_id, lines.partner_id, lines.customer_id)
  when 'custom_number' then may_present(lines.outbound_caller_id, lines.partner_id, null)
  else false end`;

export const emergencyNumber = sql<string | null>`coalesce(number, stand_in_number(lines.id))`;
