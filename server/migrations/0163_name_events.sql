-- Writes an event, with its deliveries and their jobs, once for a record in a transaction.
create function write_event(partner uuid, event_type text, listeners uuid[], record jsonb) returns void language plpgsql as $$
begin
  with event as (
    insert into events (partner_id, type, record_id, known)
    select partner, event_type, (record ->> 'id')::uuid, jsonb_object_agg(key, value)
      from jsonb_each(record)
     where key in ('id', 'customer_id', 'phone_line_id', 'external_id', 'account_number', 'number')
    on conflict do nothing returning id
  ), delivery as (
    insert into webhook_deliveries (partner_id, webhook_id, event_id)
    select partner, listener, event.id from event, unnest(listeners) as listener returning id, webhook_id
  )
  insert into jobs (partner_id, kind, key, payload)
  select partner, 'webhooks.deliver', webhook_id, jsonb_build_object('id', id, 'webhook_id', webhook_id, 'attempts', 0)
    from delivery;
end $$;

create or replace function emit_event() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  partner constant uuid := coalesce(new.partner_id, old.partner_id);
  listeners constant uuid[] := array(select id from webhooks where partner_id = partner and enabled and tg_argv[0] = any (events));
begin
  if listeners = '{}' or tg_op = 'UPDATE' and to_jsonb(old) - 'updated_at' = to_jsonb(new) - 'updated_at' then
    return null;
  end if;
  perform write_event(partner, tg_argv[0], listeners, coalesce(to_jsonb(old), to_jsonb(new)));
  return null;
end $$;

-- For the rows from which a line takes its name and extension. A line that this transaction made or restored has `line.created`.
create function emit_line_renamed() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  partner constant uuid := coalesce(new.partner_id, old.partner_id);
  listeners constant uuid[] := array(select id from webhooks where partner_id = partner and enabled and 'line.updated' = any (events));
begin
  if listeners = '{}' or is_restoring() then return null; end if;
  perform write_event(partner, 'line.updated', listeners, to_jsonb(lines))
     from phone_lines as lines
    where id in (old.phone_line_id, new.phone_line_id) and created_at < now()::timestamptz(3);
  return null;
end $$;

create trigger emit_line_renamed after insert or delete on extensions for each row execute function emit_line_renamed();
create trigger emit_line_renamed_update after update on extensions for each row
  when ((old.phone_line_id, old.extension, old.display_name) is distinct from (new.phone_line_id, new.extension, new.display_name))
  execute function emit_line_renamed();
create trigger emit_line_renamed after insert or delete on users for each row execute function emit_line_renamed();
create trigger emit_line_renamed_update after update on users for each row
  when ((old.phone_line_id, old.first_name, old.last_name) is distinct from (new.phone_line_id, new.first_name, new.last_name))
  execute function emit_line_renamed();
create trigger emit_line_renamed_update after update on phone_numbers for each row
  when (new.usage = 'primary_number' and old.friendly_name is distinct from new.friendly_name)
  execute function emit_line_renamed();

call emit_on('phone_numbers', 'update', 'number.created', $$old.status = 'deleted' and new.status <> 'deleted'$$);
