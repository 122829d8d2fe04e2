import { sql, type RawBuilder } from 'kysely';
import { Type } from 'typebox';
import { defineResource } from '../list/resource';
import { listRoute } from '../list/routes';
import { id, nullable, object, timestamp } from '../schema';

const Values = nullable(Type.Unsafe<Record<string, unknown>>({ type: 'object', additionalProperties: true }));

/** The number of the line that a row belongs to. */
function lineOf(table: string): RawBuilder<string | null> {
  return sql`(select number_display from ${sql.table(table)} as item join phone_numbers using (phone_line_id)
               where item.id = resource_id and usage = 'primary_number')`;
}

const resourceName = sql<string | null>`case audit_log.resource
  when 'partners' then (select name from partners where id = resource_id)
  when 'customers' then customers.display_name
  when 'users' then coalesce((select email from users as subject where subject.id = resource_id), before ->> 'email')
  when 'user_groups' then coalesce((select name from user_groups where id = resource_id), before ->> 'name')
  when 'locations' then coalesce((select name from locations where id = resource_id), before ->> 'name')
  when 'api_keys' then coalesce(after, before) ->> 'name'
  when 'addresses' then (select street_num || ' ' || street_name from addresses where id = resource_id)
  when 'devices' then (select mac from devices where id = resource_id)
  when 'ports' then (
    select mac || ' #' || port_number from ports join devices on devices.id = device_id where ports.id = resource_id)
  when 'phone_numbers' then (select number_display from phone_numbers where id = resource_id)
  when 'phone_lines' then (
    select number_display from phone_numbers where phone_line_id = resource_id and usage = 'primary_number')
  when 'provisioning_log' then (
    select mac from provisioning_log join devices on devices.id = device_id where provisioning_log.id = resource_id)
  when 'voicemail_boxes' then ${lineOf('voicemail_boxes')}
  when 'voicemail_messages' then ${lineOf('voicemail_messages')}
  when 'fax_messages' then ${lineOf('fax_messages')}
  when 'calls' then ${lineOf('calls')}
  when 'bridge_recordings' then (
    select extensions.display_name from bridge_recordings join extensions on extensions.id = bridge_id
     where bridge_recordings.id = resource_id)
  when 'port_orders' then (select '+' || numbers[1] from port_orders where id = resource_id)
  when 'device_orders' then (select reference from device_orders where id = resource_id)
  when 'support_resources' then coalesce(
    (select title from support_resources where id = resource_id), coalesce(after, before) ->> 'title')
  when 'plans' then (select name from plans where id = resource_id)
  when 'addons' then (select name from addons where id = resource_id)
  when 'coupons' then (select code from coupons where id = resource_id)
  when 'subscriptions' then (select sold_plan ->> 'name' from subscriptions where id = resource_id)
  end`;

/** A line stands for whoever dialed a code on its phone. */
const userName = sql<string | null>`coalesce(
  trim(users.first_name || ' ' || users.last_name),
  actor_name,
  (select number_display from phone_numbers where phone_line_id = audit_log.user_id and usage = 'primary_number'))`;

/** The database itself records changes to rows (see `track_changes`), so none can forget its entry. */
const auditEntries = defineResource({
  name: 'AuditEntry',
  noun: 'audit entry',
  schema: object({
    id: id(),
    created_at: timestamp(),
    user_id: id(),
    user_name: nullable(Type.String()),
    customer_id: nullable(id()),
    action: Type.String({ examples: ['create', 'update', 'delete'] }),
    resource: Type.String({ examples: ['customers'] }),
    resource_id: id(),
    resource_name: nullable(Type.String({ description: 'What the item is called now, if it has a name' })),
    customer_name: nullable(Type.String()),
    before: Values,
    after: Values,
  }),
  source: (tx) =>
    tx
      .selectFrom('audit_log')
      .leftJoin('users', 'users.id', 'audit_log.user_id')
      .leftJoin('customers', 'customers.id', 'audit_log.customer_id')
      .selectAll('audit_log')
      .select(['customers.display_name as customer_name', resourceName.as('resource_name')])
      .select(userName.as('user_name')),
  summary: { of: 'audit_log', tallied: ['resource'], fields: [] },
});

export const auditRoutes = [
  listRoute(auditEntries, {
    path: '/v2/audit_log',
    summary: 'List who changed what. End users see only their own actions',
    access: 'member',
  }),
];
