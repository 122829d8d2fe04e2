alter domain destination drop constraint destination_check;
alter domain destination add constraint destination_check check (
  value ->> 'type' in ('number', 'line', 'voicemail', 'ring_group', 'queue', 'bridge', 'schedule', 'menu', 'hang_up'));

create table schedules (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  name text not null,
  code integer not null,
  timezone text not null,
  hours jsonb not null,
  holidays jsonb not null default '[]',
  us_holidays text[] not null default '{}',
  -- A date in its own time zone, as text.
  closed_on text,
  open destination not null,
  closed destination not null,
  holiday destination,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  unique (customer_id, code),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);

create table menus (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  name text not null,
  keys jsonb not null default '{}',
  dial_extensions boolean not null default false,
  timeout integer not null default 5,
  repeats integer not null default 2,
  no_choice destination not null,
  wrong_choice destination,
  prompt_file_id uuid unique,
  prompt_text text,
  recording_code text,
  recording_until timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, prompt_file_id) references files (partner_id, id)
);

create table hold_music (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null unique,
  file_id uuid not null unique,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, file_id) references files (partner_id, id)
);

-- A shared mailbox is a line that has no phone, and has that line's id. Its members are extensions.
create table shared_mailboxes (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  member_ids uuid[] not null default '{}',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, id) references phone_lines (partner_id, customer_id, id) on delete cascade
);
create index on shared_mailboxes (partner_id, customer_id);

do $$
declare
  added regclass;
begin
  foreach added in array '{schedules, menus, hold_music, shared_mailboxes}'::regclass[] loop
    call isolate_tenants(added, 'customer_id = current_customer_id()');
    call confine_business_users(added);
    call track_changes(added, case added when 'menus'::regclass then '{recording_code}' else '{}' end::text[]);
    call feed_documents(added, 'insert or delete');
  end loop;
end $$;

create trigger own_file after delete on menus for each row execute function delete_own_file('prompt_file_id');
create trigger replaced_file after update on menus for each row
  when (old.prompt_file_id is distinct from new.prompt_file_id) execute function delete_own_file('prompt_file_id');
create trigger own_file after delete on hold_music for each row execute function delete_own_file('file_id');
create trigger replaced_file after update on hold_music for each row
  when (old.file_id <> new.file_id) execute function delete_own_file('file_id');

create or replace function file_for_switch(wanted uuid) returns table (content_type text, content bytea)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select content_type, content from files
   where id = wanted and is_served(partner_id)
     and (exists (select from voicemail_boxes where greeting_file_id = wanted)
       or exists (select from menus where prompt_file_id = wanted)
       or exists (select from hold_music where file_id = wanted)
       or exists (select from fax_messages where file_id = wanted and awaits_report));
end;

-- Changing a column's type gives each row its own value without touching its times. A queue keeps callers as long as
-- its five rounds did, and a line that records already goes on doing so unannounced.
alter table ring_groups
  add signed_out_ids uuid[] not null default '{}',
  add max_wait integer not null default 300,
  add announce_position boolean not null default true,
  add exit_key text;
alter table ring_groups alter max_wait type integer using case strategy when 'queue' then 5 * timeout + 40 else 300 end;
alter table phone_lines add announce_recording boolean not null default true;
alter table phone_lines alter announce_recording type boolean using not (record_inbound or record_outbound);

-- Where a number leads that does not lead to its own line, or to an extension.
alter table phone_numbers add destination destination,
  add constraint only_a_customers_number_leads_somewhere check (destination is null or customer_id is not null);

create function leave_destination() returns trigger language plpgsql as $$
begin
  new.destination := null;
  return new;
end $$;
create trigger leave_destination before update on phone_numbers for each row
  when (old.destination is not null and (
    new.phone_line_id is not null and new.phone_line_id is distinct from old.phone_line_id or new.extension_id is not null
    or new.customer_id is distinct from old.customer_id or new.status not in ('enabled', 'disabled')))
  execute function leave_destination();
create trigger feed_documents_destination after update on phone_numbers for each row
  when (old.destination is distinct from new.destination) execute function note_stale_number();

alter table destination_targets
  add schedule_id uuid, add menu_id uuid,
  add foreign key (partner_id, customer_id, schedule_id) references schedules (partner_id, customer_id, id)
    deferrable initially deferred,
  add foreign key (partner_id, customer_id, menu_id) references menus (partner_id, customer_id, id)
    deferrable initially deferred;
create index on destination_targets (schedule_id) where schedule_id is not null;
create index on destination_targets (menu_id) where menu_id is not null;

create or replace function keep_destination_targets() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  delete from destination_targets where setting_id = old.id and setting = tg_table_name;
  insert into destination_targets (partner_id, customer_id, setting, setting_id, phone_line_id, extension_id, schedule_id, menu_id)
  select distinct new.partner_id, new.customer_id, tg_table_name, new.id,
         case when kind in ('line', 'voicemail') then target end,
         case when kind in ('ring_group', 'bridge') then target else (named ->> 'extension_id')::uuid end,
         case kind when 'schedule' then target end, case kind when 'menu' then target end
    from jsonb_path_query(to_jsonb(new) - 'type', 'strict $.** ? (exists (@.type))') as named,
         lateral (select named ->> 'type' as kind, (named ->> 'id')::uuid as target) as parts
   where named ?| array['id', 'extension_id'];
  return null;
end $$;

create trigger keep_targets after insert or update of open, closed, holiday or delete on schedules
  for each row execute function keep_destination_targets();
create trigger keep_targets after insert or update of keys, no_choice, wrong_choice or delete on menus
  for each row execute function keep_destination_targets();
create trigger keep_targets after update on phone_numbers for each row
  when (old.destination is distinct from new.destination) execute function keep_destination_targets();

create function settings_naming(target uuid) returns uuid[] language sql stable
  return array(
    select setting_id from destination_targets
     where target in (phone_line_id, extension_id, schedule_id, menu_id) and setting_id <> target);

-- Before something goes, the rules that lead to it are switched off. A number then leads nowhere, a menu loses the key,
-- and any other exit hangs up.
create or replace function release_destinations() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  settings constant uuid[] := settings_naming(old.id);
  hang_up constant jsonb := '{"type": "hang_up"}';
begin
  if settings = '{}' then return old; end if;
  update call_forwarding
     set always = unless_naming(always, old.id), always_enabled = always_enabled and unless_naming(always, old.id) is not null,
         busy = unless_naming(busy, old.id), busy_enabled = busy_enabled and unless_naming(busy, old.id) is not null,
         no_answer = unless_naming(no_answer, old.id),
         no_answer_enabled = no_answer_enabled and unless_naming(no_answer, old.id) is not null,
         offline = unless_naming(offline, old.id),
         offline_enabled = offline_enabled and unless_naming(offline, old.id) is not null
   where id = any (settings);
  update follow_me
     set no_answer_destination_extra = unless_naming(no_answer_destination_extra, old.id),
         no_answer_destination = case when unless_naming(no_answer_destination_extra, old.id) is null
           then nullif(no_answer_destination, 'external') else no_answer_destination end,
         destinations = (
           select coalesce(jsonb_agg(entry || jsonb_build_object('order', place) order by place), '[]')
             from (select entry, row_number() over (order by former) as place
                     from jsonb_array_elements(destinations) with ordinality as listed (entry, former)
                    where unless_naming(entry -> 'destination', old.id) is not null) as kept)
   where id = any (settings);
  update ring_groups set fallback = default where id = any (settings);
  update phone_numbers set destination = null where id = any (settings);
  update schedules
     set open = coalesce(unless_naming(open, old.id), hang_up), closed = coalesce(unless_naming(closed, old.id), hang_up),
         holiday = unless_naming(holiday, old.id)
   where id = any (settings);
  update menus
     set no_choice = coalesce(unless_naming(no_choice, old.id), hang_up), wrong_choice = unless_naming(wrong_choice, old.id),
         keys = (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(keys)
                  where unless_naming(value, old.id) is not null)
   where id = any (settings);
  return old;
end $$;

create trigger release_destinations before delete on schedules for each row execute function release_destinations();
create trigger release_destinations before delete on menus for each row execute function release_destinations();

-- A queue is stored as the ring group that it is, so that what leads to it follows a change of its strategy.
create or replace function stored_destination(customer uuid, wanted text, target uuid) returns jsonb
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select jsonb_build_object('type', replace(wanted, 'queue', 'ring_group'), case kind when 'line' then 'extension_id' else 'id' end, id)
       from extensions
      where (partner_id, customer_id) = (current_partner_id(), customer) and target in (id, phone_line_id)
        and kind::text = case wanted when 'voicemail' then 'line' when 'queue' then 'ring_group' else wanted end),
    (select jsonb_build_object('type', wanted, 'id', id)
       from (select partner_id, customer_id, id from phone_lines where wanted in ('line', 'voicemail')
             union all select partner_id, customer_id, id from schedules where wanted = 'schedule'
             union all select partner_id, customer_id, id from menus where wanted = 'menu') as own
      where (partner_id, customer_id, id) = (current_partner_id(), customer, target)));

create or replace function shown_destination(stored jsonb) returns jsonb
  language plpgsql stable strict security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  kind text := stored ->> 'type';
  target constant uuid := stored ->> 'id';
  entry extensions;
begin
  if kind in ('number', 'hang_up') then return stored - 'extension_id'; end if;
  if kind in ('schedule', 'menu') then
    return stored || jsonb_strip_nulls(jsonb_build_object('name', coalesce(
      (select name from schedules where (partner_id, id) = (current_partner_id(), target)),
      (select name from menus where (partner_id, id) = (current_partner_id(), target)))));
  end if;
  if kind = 'ring_group' and exists (select from ring_groups where id = target and strategy = 'queue') then
    kind := 'queue';
  end if;
  select * into entry from extensions
   where partner_id = current_partner_id() and (id = coalesce((stored ->> 'extension_id')::uuid, target) or phone_line_id = target);
  return jsonb_build_object('type', kind, 'id', coalesce(target, entry.phone_line_id))
    || jsonb_strip_nulls(jsonb_build_object(
      'extension_id', entry.id, 'extension', entry.extension,
      'number', (select '+' || number from phone_numbers
                  where entry.id is null and partner_id = current_partner_id()
                    and phone_line_id = target and usage = 'primary_number')));
end $$;

create or replace function routed_destination(stored jsonb) returns jsonb language plpgsql stable strict as $$
declare
  shown constant jsonb := shown_destination(stored);
  target constant uuid := shown ->> 'id';
begin
  if target is null or current_customer_id() is null or exists (select from phone_lines where id = target)
     or exists (select from ring_groups where id = target) or exists (select from conference_bridges where id = target)
     or exists (select from schedules where id = target) or exists (select from menus where id = target) then
    return shown - 'extension_id';
  end if;
  return jsonb_build_object('type', 'number', 'number', coalesce(shown ->> 'extension', shown ->> 'number', ''));
end $$;

-- A call to a number with a destination is the customer's, and not that of the line whose primary number it may be.
create or replace function called_extensions(starts jsonb)
  returns table (call_id text, partner_id uuid, customer_id uuid, phone_line_id uuid, number text, extension_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  set plan_cache_mode = force_generic_plan set enable_seqscan = off
begin atomic
  with started as (
    select entry.*, caller.partner_id as caller_partner_id, caller.customer_id as caller_customer_id
      from jsonb_to_recordset(starts) as entry (call_id text, endpoint text, to_number text, start_time timestamptz, trunk_of uuid)
      left join lateral (
        select partner_id, customer_id from phone_lines where id = calling_line(entry.call_id, entry.endpoint) offset 0) as caller on true
     where not exists (select from calls where switch_call_id = entry.call_id offset 0))
  select started.call_id, called.partner_id, called.customer_id, called.phone_line_id, to_number, called.id
    from started join extensions as called
      on (called.partner_id, called.customer_id, called.extension) = (caller_partner_id, caller_customer_id, to_number)
   where length(to_number) <= 6 and to_number <> '933' and is_served(called.partner_id, start_time)
  union all
  select started.call_id, held.partner_id, held.customer_id, null, to_number, held.extension_id
    from started
   cross join lateral holders_of_numbers(array[to_number], coalesce(caller_partner_id, trunk_of)) as holder
    join phone_numbers as held on (held.number, held.partner_id) = (holder.number, holder.partner_id)
   where (held.extension_id is not null or held.destination is not null) and is_served(held.partner_id, start_time)
     and held.partner_id = coalesce(trunk_of, held.partner_id);
end;

-- For a recording that is one line's alone. A line that a call came to by way of another has a record of its own.
create function recording_line(call_id text, line uuid) returns table (id uuid, partner_id uuid, customer_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, partner_id, customer_id from calls
   where switch_call_id in (call_id, call_id || '~' || line) and phone_line_id = line and recording_id is null
     and is_served(partner_id, start_time);
end;

alter table call_legs
  add detail text,
  add queue_id uuid generated always as (case reason when 'queue' then (destination ->> 'id')::uuid end) stored;
create index on call_legs (queue_id, start_time) where queue_id is not null;

alter table locations
  add number_id uuid,
  add emergency_number_id uuid constraint one_location_per_emergency_number unique,
  add foreign key (partner_id, number_id) references phone_numbers (partner_id, id),
  add foreign key (partner_id, emergency_number_id) references phone_numbers (partner_id, id);
create index on locations (number_id) where number_id is not null;
call feed_documents('locations', '', '{number_id,emergency_number_id,address_id}');
create trigger tell_switch after update of emergency_number_id, address_id or delete on locations
  for each row execute function note_switch_change('accounts');
create trigger tell_switch after update of location_id, phone_line_id or delete on extensions
  for each row execute function note_switch_change('accounts');

-- A location keeps a number only while it is the customer's, and an emergency number only while it is registered there.
create function leave_locations() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  update locations set emergency_number_id = null
   where emergency_number_id = new.id and address_id is distinct from new.e911address_id;
  update locations set number_id = null where number_id = new.id and customer_id is distinct from new.customer_id;
  return null;
end $$;
create trigger leave_locations after update on phone_numbers for each row
  when (old.customer_id is not null
        and (old.customer_id, old.e911address_id) is distinct from (new.customer_id, new.e911address_id))
  execute function leave_locations();

create function location_of(line uuid) returns locations language sql stable
  return (select locations from locations join extensions on location_id = locations.id where phone_line_id = line);

-- Whether a line that has no number can do without an emergency address of its own.
create function is_placed_otherwise(line uuid) returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (location_of(line)).emergency_number_id is not null or exists (select from shared_mailboxes where id = line);

create or replace function stand_in_number(line uuid) returns text
  language plpgsql stable security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  place constant locations := location_of(line);
  -- The first of these that knows an address decides, and one that knows several leaves it unknown.
  known uuid[] := coalesce(
    (select array_agg(address_id) from (
       select address_id from former_line_addresses where phone_line_id = line
       union
       select e911address_id from ports join devices on devices.id = device_id
        where phone_line_id = line and e911address_id is not null) as places),
    (select array_agg(distinct e911address_id) from phone_numbers where phone_line_id = line and e911_status = 'active'),
    array[place.address_id]);
begin
  return (
    select number from phone_numbers as own join phone_lines as lines using (partner_id, customer_id)
     where lines.id = line
       and (array[e911address_id] = known and (e911_status = 'active' or own.id = place.emergency_number_id)
            or e911_status = 'disabled' and phone_line_id = line)
     order by e911_status = 'active' desc, own.id is not distinct from place.emergency_number_id desc,
              phone_line_id is not distinct from line desc, own.status = 'enabled' desc, number
     limit 1);
end $$;
