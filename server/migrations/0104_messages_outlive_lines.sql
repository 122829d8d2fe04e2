-- A deleted line's messages go to Trash. Like calls, they keep its id.
alter table voicemail_messages
  drop constraint voicemail_messages_partner_id_customer_id_phone_line_id_fkey,
  add foreign key (partner_id, customer_id) references customers (partner_id, id);
alter table fax_messages
  drop constraint fax_messages_partner_id_customer_id_phone_line_id_fkey,
  add foreign key (partner_id, customer_id) references customers (partner_id, id);

create function trash_line_messages() returns trigger language plpgsql as $$
begin
  update fax_messages
     set delivery_status = 'failed', failure_reason = 'The line was deleted before the fax was sent.'
   where phone_line_id = old.id and delivery_status = 'queued';
  update fax_messages set status = 'deleted', deleted_at = now() where phone_line_id = old.id and status = 'new';
  update voicemail_messages set status = 'deleted', deleted_at = now() where phone_line_id = old.id and status = 'new';
  return null;
end $$;

create trigger trash_messages after delete on phone_lines for each row execute function trash_line_messages();
