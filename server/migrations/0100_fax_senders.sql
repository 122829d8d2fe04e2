-- Why a line may not send a fax now, in words for its sender. Null if it may.
create function fax_refusal(line_id uuid) returns text
  language sql stable
begin atomic
  select case
           when customers.status <> 'enabled'
             then 'This account is ' || customers.status::text || ', so it cannot send a fax.'
           when lines.status <> 'enabled' then 'This line is disabled, so it cannot send a fax.'
           when not lines.outgoing_fax_web_enabled then 'Sending faxes from the web is off for this line.'
         end
    from phone_lines as lines
    join customers on customers.id = lines.customer_id
   where lines.id = line_id;
end;

-- A fax whose line has lost the right to send it since it was queued fails instead.
drop function take_queued_faxes(interval);
create function take_queued_faxes(lifetime interval)
  returns table (id uuid, partner_id uuid, from_number text, to_number text, file_id uuid, content_type text)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update fax_messages set delivery_status = 'failed', failure_reason = fax_refusal(phone_line_id)
   where delivery_status = 'queued' and fax_refusal(phone_line_id) is not null;
  update fax_messages set delivery_status = 'sending', awaits_report = true
    from files
   where files.id = fax_messages.file_id
     and delivery_status = 'queued' and fax_messages.created_at >= now() - lifetime
  returning fax_messages.id, fax_messages.partner_id, fax_messages.from_number, fax_messages.to_number,
            files.id, files.content_type;
end;

-- Whose fax a switch is fetching the document of, and whether it may still be sent.
create function fax_of_file(wanted uuid) returns table (partner_id uuid, refusal text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select fax.partner_id, fax_refusal(fax.phone_line_id)
    from fax_messages as fax
   where fax.file_id = wanted and fax.awaits_report;
end;
