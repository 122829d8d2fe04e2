-- Every account was treated as if these five were on, whatever was stored. They are now obeyed, so they start on.
alter table phone_lines
  alter sip_force_contact set default true,
  alter sip_sticky_contact set default true,
  alter sip_force_ping set default true,
  alter incoming_fax_mode_machine_t38 set default true,
  alter outgoing_fax_machine_t38 set default true;

-- Nobody changed these lines, so their times stay.
alter table phone_lines disable trigger user;
update phone_lines
   set sip_force_contact = true, sip_sticky_contact = true, sip_force_ping = true,
       incoming_fax_mode_machine_t38 = true, outgoing_fax_machine_t38 = true;
alter table phone_lines enable trigger user;

create trigger feed_documents_language after update on customers for each row
  when (old.language <> new.language) execute function note_stale_customer_itself();

-- The documents have new fields, so each switch is sent all of its own again.
update switches set epoch = default;

-- A recording on demand names its line. Being allowed to make one gives no right to the other party's.
create or replace function recording_parties(call_id text) returns table (id uuid, partner_id uuid, customer_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select calls.id, calls.partner_id, calls.customer_id
    from calls left join phone_lines on phone_lines.id = calls.phone_line_id
   where calls.switch_call_id = call_id and calls.recording_id is null and is_served(calls.partner_id, calls.start_time)
     and ((select count(*) from calls where switch_call_id = call_id) = 1
          or case calls.side when 'caller' then phone_lines.record_outbound else phone_lines.record_inbound end);
end;
