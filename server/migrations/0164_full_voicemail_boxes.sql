-- Trash counts too, since a box that deletes after its notice keeps nothing in its inbox.
create function is_voicemail_full(line uuid) returns boolean language plpgsql stable as $$
begin
  return (select count(*) filter (where status = 'new') >= 1000 or count(*) >= 10000
            from voicemail_messages where phone_line_id = line);
end $$;

-- A switch must learn that a box has become full, and that it may have room again.
create function note_filled_boxes() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  -- Materialized, or a box would be counted once for each of its new messages.
  with boxes as materialized (select distinct partner_id, customer_id, phone_line_id from added)
  insert into stale_documents (id, kind, reseller_id)
  select customer_id, 'customer', partner_id from boxes where is_voicemail_full(phone_line_id);
  return null;
end $$;
create trigger feed_documents after insert on voicemail_messages referencing new table as added
  for each statement execute function note_filled_boxes();
create trigger feed_documents_update after update on voicemail_messages for each row
  when (old.status <> new.status) execute function note_stale_customer();
create trigger feed_documents_delete after delete on voicemail_messages for each row execute function note_stale_customer();
