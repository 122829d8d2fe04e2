-- These could be switched on while they did nothing. They cost money, or send a customer's data elsewhere, so on the
-- lines that have them on they wait for staff.
alter table phone_lines add unconfirmed_settings text[] not null default '{}';

create function settings_to_confirm(line phone_lines) returns text[] language sql stable
return array_remove(array[
  case when (line.features ->> 'e911_update')::boolean then 'e911_update' end,
  case when (line.features ->> 'sms')::boolean then 'sms' end,
  (select 'transcription' from voicemail_boxes where phone_line_id = line.id and transcription),
  case when line.outgoing_fax_email2fax then 'email_to_fax' end,
  case when line.sip_media_handling = 'bypass' then 'media_bypass' end], null);

-- Nobody changed these lines, so their times stay.
alter table phone_lines disable trigger user;
update phone_lines set unconfirmed_settings = settings_to_confirm(phone_lines)
 where settings_to_confirm(phone_lines) <> '{}';
alter table phone_lines enable trigger user;

-- What is switched off waits no longer: whoever switches it on again knows what it does.
create function forget_unconfirmed() returns trigger language plpgsql as $$
begin
  new.unconfirmed_settings := array(
    select setting from unnest(new.unconfirmed_settings) as setting where setting = any (settings_to_confirm(new)));
  return new;
end $$;
create trigger forget_unconfirmed before update on phone_lines for each row
  when (new.unconfirmed_settings <> '{}') execute function forget_unconfirmed();

create function forget_unconfirmed_transcription() returns trigger language plpgsql as $$
begin
  update phone_lines set unconfirmed_settings = array_remove(unconfirmed_settings, 'transcription')
   where id = new.phone_line_id and 'transcription' = any (unconfirmed_settings);
  return null;
end $$;
create trigger forget_unconfirmed after update of transcription on voicemail_boxes for each row
  when (old.transcription and not new.transcription) execute function forget_unconfirmed_transcription();
