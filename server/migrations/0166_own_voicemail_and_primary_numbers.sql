-- A line's next user can neither see nor delete a former user's messages, so those do not fill their box.
create or replace function is_voicemail_full(line uuid) returns boolean language plpgsql stable as $$
begin
  return (select count(*) filter (where status = 'new') >= 1000 or count(*) >= 10000
            from voicemail_messages
           where phone_line_id = line
             and created_at >= coalesce((select history_from from vacated_lines where id = line), '-infinity'));
end $$;
create trigger feed_documents_history after insert or update of history_from on vacated_lines
  for each row execute function note_stale_customer();

drop trigger emit_line_renamed_update on phone_numbers;
create trigger emit_line_renamed_update after update on phone_numbers for each row
  when (new.usage = 'primary_number'
        and (old.usage, old.phone_line_id, old.friendly_name) is distinct from (new.usage, new.phone_line_id, new.friendly_name))
  execute function emit_line_renamed();
-- Deferred, since a line that is being deleted loses its numbers first, and has `line.deleted`.
create constraint trigger emit_line_renamed_loss after update on phone_numbers deferrable initially deferred for each row
  when (old.usage = 'primary_number' and new.usage <> 'primary_number')
  execute function emit_line_renamed();
