-- Every way out of a setting is a destination. A line or a mailbox that has an extension is stored by that extension,
-- and so follows it to another line.
create domain destination as jsonb
  check (value ->> 'type' in ('number', 'line', 'voicemail', 'ring_group', 'bridge', 'hang_up'));

create function pg_temp.to_number(number text) returns jsonb language sql strict
  return jsonb_build_object('type', 'number', 'number', number);
create function pg_temp.to_entries(entries jsonb) returns jsonb language sql
  return (select coalesce(jsonb_agg(
                   entry - 'phone_number' || jsonb_build_object('destination', pg_temp.to_number(entry ->> 'phone_number'))
                   order by place), '[]')
            from jsonb_array_elements(entries) with ordinality as listed (entry, place));

-- Changing the type rewrites the rows without touching their times.
alter table call_forwarding
  alter always type destination using pg_temp.to_number(always),
  alter busy type destination using pg_temp.to_number(busy),
  alter no_answer type destination using pg_temp.to_number(no_answer),
  alter offline type destination using pg_temp.to_number(offline);
alter table follow_me
  alter no_answer_destination_extra type destination using pg_temp.to_number(no_answer_destination_extra),
  alter destinations type jsonb using pg_temp.to_entries(destinations);
alter table ring_groups
  alter fallback drop default,
  alter fallback type destination using jsonb_strip_nulls(jsonb_build_object(
    'type', case when fallback_extension_id is null or fallback = 'busy' then 'hang_up'
                 when fallback = 'extension' then 'line' else 'voicemail' end,
    'extension_id', fallback_extension_id)),
  alter fallback set default '{"type": "hang_up"}';
alter table ring_groups drop fallback_extension_id;
drop type ring_fallback;
drop function pg_temp.to_entries, pg_temp.to_number;

-- What the destinations of each setting name. Its keys keep them to things that exist, of the same customer.
create table destination_targets (
  partner_id uuid not null references partners,
  customer_id uuid not null,
  setting text not null,
  setting_id uuid not null,
  phone_line_id uuid,
  extension_id uuid,
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id)
    deferrable initially deferred,
  foreign key (partner_id, customer_id, extension_id) references extensions (partner_id, customer_id, id)
    deferrable initially deferred
);
create index on destination_targets (setting_id);
create index on destination_targets (phone_line_id) where phone_line_id is not null;
create index on destination_targets (extension_id) where extension_id is not null;
call isolate_tenants('destination_targets');

insert into destination_targets (partner_id, customer_id, setting, setting_id, extension_id)
select partner_id, customer_id, 'ring_groups', id, (fallback ->> 'extension_id')::uuid
  from ring_groups where fallback ? 'extension_id';

create function keep_destination_targets() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  delete from destination_targets where setting_id = old.id and setting = tg_table_name;
  insert into destination_targets (partner_id, customer_id, setting, setting_id, phone_line_id, extension_id)
  select distinct new.partner_id, new.customer_id, tg_table_name, new.id,
         case when named ->> 'type' in ('line', 'voicemail') then named ->> 'id' end::uuid,
         case when named ->> 'type' in ('ring_group', 'bridge') then named ->> 'id' else named ->> 'extension_id' end::uuid
    from jsonb_path_query(to_jsonb(new), 'strict $.** ? (exists (@.type))') as named
   where named ?| array['id', 'extension_id'];
  return null;
end $$;

create trigger keep_targets after update of always, busy, no_answer, offline or delete on call_forwarding
  for each row execute function keep_destination_targets();
create trigger keep_targets after update of destinations, no_answer_destination_extra or delete on follow_me
  for each row execute function keep_destination_targets();
create trigger keep_targets after insert or update of fallback or delete on ring_groups
  for each row execute function keep_destination_targets();

-- Null in place of a destination that names the target.
create function unless_naming(stored jsonb, target uuid) returns jsonb language sql immutable
  return case when coalesce(stored ->> 'extension_id', stored ->> 'id') is distinct from target::text then stored end;

-- Before a line or an extension goes, the rules that lead to it are switched off, and a group falls back on busy.
create function release_destinations() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  settings constant uuid[] := array(
    select setting_id from destination_targets where old.id in (phone_line_id, extension_id) and setting_id <> old.id);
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
  return old;
end $$;

create trigger release_destinations before delete on phone_lines for each row execute function release_destinations();
create trigger release_destinations before delete on extensions for each row execute function release_destinations();

-- A business user may forward to any colleague, but cannot read their lines. So these three see all of the reseller's.

-- How a destination with this id, which may also be an extension's, is stored. Null if the customer has no such thing.
create function stored_destination(customer uuid, wanted text, target uuid) returns jsonb
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select jsonb_build_object('type', wanted, case kind when 'line' then 'extension_id' else 'id' end, id)
       from extensions
      where (partner_id, customer_id) = (current_partner_id(), customer) and target in (id, phone_line_id)
        and kind::text = replace(wanted, 'voicemail', 'line')),
    (select jsonb_build_object('type', wanted, 'id', id) from phone_lines
      where (partner_id, customer_id, id) = (current_partner_id(), customer, target) and wanted in ('line', 'voicemail')));

create function destination_of_extension(customer uuid, keys text) returns jsonb
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select stored_destination(customer, kind::text, id) from extensions
           where (partner_id, customer_id, extension) = (current_partner_id(), customer, keys));

-- A stored destination with the id that it leads to now, its extension, and for a line without one its number.
create function shown_destination(stored jsonb) returns jsonb
  language plpgsql stable strict security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  entry extensions;
begin
  if stored ->> 'type' in ('number', 'hang_up') then return stored - 'extension_id'; end if;
  select * into entry from extensions
   where partner_id = current_partner_id()
     and (id = coalesce(stored ->> 'extension_id', stored ->> 'id')::uuid or phone_line_id = (stored ->> 'id')::uuid);
  return jsonb_build_object('type', stored -> 'type', 'id', coalesce((stored ->> 'id')::uuid, entry.phone_line_id))
    || jsonb_strip_nulls(jsonb_build_object(
      'extension_id', entry.id, 'extension', entry.extension,
      'number', (select '+' || number from phone_numbers
                  where entry.id is null and partner_id = current_partner_id()
                    and phone_line_id = (stored ->> 'id')::uuid and usage = 'primary_number')));
end $$;

-- What a phone would dial to get there.
create function dialed_destination(stored jsonb) returns text language sql stable strict
  return (select coalesce(shown ->> 'extension', shown ->> 'number') from shown_destination(stored) as shown
           where shown ->> 'type' <> 'voicemail');

-- As a call is planned with it. What the asker may not see is to them just a number.
create function routed_destination(stored jsonb) returns jsonb language plpgsql stable strict as $$
declare
  shown constant jsonb := shown_destination(stored);
  target constant uuid := shown ->> 'id';
begin
  if target is null or current_customer_id() is null or exists (select from phone_lines where id = target)
     or exists (select from ring_groups where id = target) or exists (select from conference_bridges where id = target) then
    return shown - 'extension_id';
  end if;
  return jsonb_build_object('type', 'number', 'number', coalesce(shown ->> 'extension', shown ->> 'number', ''));
end $$;
