-- Null until staff lay them out, and the phone's own keys are left alone. After that its file clears those that are unused.
alter table devices add keys jsonb;

create function forget_keys() returns trigger language plpgsql as $$
begin
  new.keys := '[]';
  return new;
end $$;
create trigger forget_keys before update on devices for each row
  when (old.keys is not null and old.customer_id is distinct from new.customer_id) execute function forget_keys();

-- The phones whose file has changed since they fetched it. A foreign key would lock a device after its ports, which is
-- the wrong way round, and no device is ever deleted.
create table stale_phones (
  device_id uuid primary key,
  partner_id uuid not null references partners,
  times_asked integer not null default 0,
  asked_at timestamptz(3)
);
create index on stale_phones (partner_id);
call isolate_tenants('stale_phones');

-- A phone that has never fetched a file has nothing to fetch again.
create function note_stale_phones(ids uuid[]) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into stale_phones (device_id, partner_id)
  select id, partner_id from devices
   where id = any (ids) and exists (select from provisioning_log where device_id = devices.id and served) order by id
      on conflict (device_id) do update set times_asked = 0, asked_at = null;
end;

create function note_phone_change() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  case tg_table_name
    when 'devices' then perform note_stale_phones(array[new.id]);
    when 'ports' then perform note_stale_phones(array[new.device_id]);
    when 'customers' then perform note_stale_phones(array(select id from devices where customer_id = new.id));
    when 'locations' then perform note_stale_phones(array(
      select device_id from ports join extensions using (phone_line_id) where location_id = new.id));
    when 'phone_numbers' then perform note_stale_phones(array(select device_id from ports where phone_line_id = new.phone_line_id));
    when 'extensions' then perform note_stale_phones(array(
      select device_id from ports where phone_line_id in (old.phone_line_id, new.phone_line_id)
      union all
      select id from devices
       where customer_id = old.customer_id and keys is not null and keys @> jsonb_build_array(jsonb_build_object('extension_id', old.id))));
  end case;
  return null;
end $$;
create index on devices (customer_id) where keys is not null;

create trigger note_phone_change after update on devices for each row
  when ((old.keys, old.custom_settings) is distinct from (new.keys, new.custom_settings)) execute function note_phone_change();
create trigger note_phone_change after update on ports for each row
  when ((old.phone_line_id, old.sip_transport, old.sip_codecs, old.sip_expires, old.custom_settings)
        is distinct from (new.phone_line_id, new.sip_transport, new.sip_codecs, new.sip_expires, new.custom_settings))
  execute function note_phone_change();
create trigger note_phone_change after update on customers for each row
  when (old.timezone <> new.timezone) execute function note_phone_change();
create trigger note_phone_change after update on locations for each row
  when (old.timezone <> new.timezone) execute function note_phone_change();
create trigger note_phone_change after update on phone_numbers for each row
  when (new.usage = 'primary_number' and (old.usage, old.friendly_name) is distinct from (new.usage, new.friendly_name))
  execute function note_phone_change();
create trigger note_phone_change after update on extensions for each row
  when ((old.extension, old.display_name, old.phone_line_id, old.location_id)
        is distinct from (new.extension, new.display_name, new.phone_line_id, new.location_id))
  execute function note_phone_change();
create trigger note_phone_change_delete after delete on extensions for each row execute function note_phone_change();
