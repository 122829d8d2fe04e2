-- An entry remembers the line that its record was on, as it does the customer: the record may leave it, or go.
alter table audit_log add column phone_line_id uuid;

create or replace function audit_change() returns trigger language plpgsql as $$
declare
  secrets constant text[] := tg_argv[0];
  old_row constant jsonb := to_jsonb(old);
  new_row constant jsonb := to_jsonb(new);
  subject constant jsonb := coalesce(new_row, old_row);
  was jsonb;
  became jsonb;
begin
  select jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else old_row -> key end),
         jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else new_row -> key end)
    into was, became
    from jsonb_object_keys(subject) as key
   where key not in ('id', 'partner_id', 'search', 'created_at', 'updated_at')
     and coalesce(old_row -> key, 'null') <> coalesce(new_row -> key, 'null');

  if became is not null then
    insert into audit_log (customer_id, phone_line_id, action, resource, resource_id, before, after)
    values (
      case when tg_table_name = 'customers' then subject ->> 'id'
           else coalesce(new_row ->> 'customer_id', old_row ->> 'customer_id') end::uuid,
      coalesce(new_row ->> 'phone_line_id', old_row ->> 'phone_line_id')::uuid,
      case tg_op when 'INSERT' then 'create' else lower(tg_op) end,
      tg_table_name,
      (subject ->> 'id')::uuid,
      case when tg_op <> 'INSERT' then was end,
      case when tg_op <> 'DELETE' then became end);
  end if;
  return null;
end $$;

update audit_log
   set phone_line_id = coalesce(after ->> 'phone_line_id', before ->> 'phone_line_id')::uuid
 where coalesce(after ->> 'phone_line_id', before ->> 'phone_line_id') is not null;

-- These never change lines, so what is known of one now holds for all of its entries.
update audit_log
   set phone_line_id = known.phone_line_id
  from (select id, phone_line_id from voicemail_boxes
        union select id, phone_line_id from voicemail_messages
        union select id, phone_line_id from fax_messages
        union select id, phone_line_id from blocked_numbers
        union select resource_id, phone_line_id from audit_log
               where resource in ('voicemail_boxes', 'fax_messages', 'blocked_numbers') and phone_line_id is not null) as known
 where audit_log.resource_id = known.id and audit_log.phone_line_id is null;
