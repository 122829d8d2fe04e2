-- A switch routes from documents: one for each reseller, each customer, and each number in inventory. They are written
-- out when they are asked for. These tables know only which have changed, and in what order.

-- Triggers only ever add a row, so no transaction waits here for another.
create table stale_documents (
  id uuid not null,
  kind text not null,
  reseller_id uuid not null,
  -- Of a number that has changed, which other customers' documents may depend on.
  digits text
);
alter table stale_documents enable row level security;

create sequence document_versions;
create table routing_documents (
  id uuid primary key,
  kind text not null,
  reseller_id uuid not null,
  version bigint not null unique default nextval('document_versions'),
  published_at timestamptz(3) not null default clock_timestamp()
);
call keep_to_operators('routing_documents');

create index on phone_lines (outbound_caller_id) where outbound_caller_id is not null;
create index numbers_before_proof on phone_numbers (number) where proof = 'predates_proof';

-- Gives each stale document a new version. The lock is held to the commit, so versions become visible in their order.
create function publish_documents() returns void
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  if not exists (select from stale_documents) then return; end if;
  perform pg_advisory_xact_lock(hashtext('patchbay documents'));
  with taken as (delete from stale_documents returning *)
  insert into routing_documents (id, kind, reseller_id)
  select id, kind, reseller_id from taken
  union
  select customer_id, 'customer', partner_id from phone_lines where outbound_caller_id in (select digits from taken)
  union
  select customer_id, 'customer', partner_id from phone_numbers
   where proof = 'predates_proof' and customer_id is not null and number in (select digits from taken)
      on conflict (id) do update set version = excluded.version, published_at = excluded.published_at;
end $$;

create function documents_of(reseller uuid) returns table (id uuid, kind text) language sql stable
begin atomic
  select reseller, 'reseller'
  union all select id, 'customer' from customers where partner_id = reseller
  union all select id, 'spare' from phone_numbers
             where partner_id = reseller and customer_id is null and status in ('reseller_inventory', 'enabled', 'disabled');
end;

-- For a switch that starts over: what was stored before there were documents, or loaded without triggers, has no version.
create function note_missing_documents() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into stale_documents (id, kind, reseller_id)
  select wanted.id, wanted.kind, reseller from served_resellers() as reseller, documents_of(reseller) as wanted
   where not exists (select from routing_documents where id = wanted.id);
end;

-- For a row that belongs to a customer. It may have had another, or none.
create function note_stale_customer() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into stale_documents (id, kind, reseller_id)
  select id, 'customer', coalesce(new.partner_id, old.partner_id)
    from (values (new.customer_id), (nullif(old.customer_id, new.customer_id))) as affected (id) where id is not null;
  return null;
end $$;

create function note_stale_customer_itself() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into stale_documents (id, kind, reseller_id) values (new.id, 'customer', new.partner_id);
  return null;
end $$;

create function note_stale_number() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into stale_documents (id, kind, reseller_id, digits)
  select distinct coalesce(customer_id, id), case when customer_id is null then 'spare' else 'customer' end, partner_id, number
    from (values (old.id, old.customer_id, old.partner_id, old.number), (new.id, new.customer_id, new.partner_id, new.number))
         as sides (id, customer_id, partner_id, number)
   where id is not null;
  return null;
end $$;

create function note_stale_reseller() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  subject constant jsonb := coalesce(to_jsonb(new), to_jsonb(old));
  reseller constant uuid := subject ->> tg_argv[0];
begin
  insert into stale_documents (id, kind, reseller_id) values (reseller, 'reseller', reseller);
  return null;
end $$;

-- The switch that a reseller comes to needs all of it.
create function note_moved_reseller() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  if new.switch_name = coalesce(old.switch_name, 'default') then return null; end if;
  insert into stale_documents (id, kind, reseller_id) select id, kind, new.reseller_id from documents_of(new.reseller_id);
  insert into switch_changes (subject) values ('accounts'), ('lamps') on conflict do nothing;
  return null;
end $$;

-- The only reseller's claims take outside calls, and stop doing so when a second one comes.
create function note_lapsed_claims() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  if (select count(*) from (select from partners limit 3) as few) > 2 then return null; end if;
  insert into stale_documents (id, kind, reseller_id)
  select coalesce(customer_id, id), case when customer_id is null then 'spare' else 'customer' end, partner_id
    from phone_numbers where proof = 'none' and status in ('reseller_inventory', 'enabled', 'disabled');
  return null;
end $$;

-- Has `noter` run after these events, and after an update of one of the columns. With none given, of any.
create procedure feed_documents(target regclass, events text, columns text[] default null, noter text default 'note_stale_customer()')
  language plpgsql as $$
declare
  listed constant text := array_to_string(columns, ', row.');
begin
  if events <> '' then
    execute format('create trigger feed_documents after %s on %s for each row execute function %s', events, target, noter);
  end if;
  execute format('create trigger feed_documents_update after update on %s for each row %s execute function %s', target,
    'when ((old.' || replace(listed, 'row.', 'old.') || ') is distinct from (new.' || replace(listed, 'row.', 'new.') || '))', noter);
end $$;

-- How far a port's phone has come to encrypted audio: it has been `sent` the setting, has also registered by TLS since,
-- or has been told to stop.
create type audio_encryption as enum ('none', 'sent', 'in_use', 'withdrawn');
alter table ports add audio_encryption audio_encryption not null default 'none';

create function follow_audio_encryption() returns trigger language plpgsql as $$
begin
  if new.sip_username is null then
    new.audio_encryption := 'none';
  elsif new.last_registered is distinct from old.last_registered and new.last_network_proto is not null then
    new.audio_encryption := case
      when old.audio_encryption = 'withdrawn' then case new.last_network_proto when 'tls' then 'withdrawn' else 'none' end
      else case new.last_network_proto when 'tls' then 'in_use' else 'sent' end end;
  end if;
  return new;
end $$;
create trigger follow_encryption before update on ports
  for each row when (old.audio_encryption <> 'none') execute function follow_audio_encryption();

call feed_documents('customers', 'insert',
  '{status,timezone,international_countries,satellite_calling,international_daily_minutes}', 'note_stale_customer_itself()');
call feed_documents('phone_numbers', 'insert or delete',
  '{customer_id,phone_line_id,extension_id,status,usage,type,proof,cnam,e911address_id,e911_status}', 'note_stale_number()');
call feed_documents('phone_lines', 'insert or delete');
call feed_documents('call_forwarding', '');
call feed_documents('follow_me', '');
call feed_documents('speed_dial', '');
call feed_documents('voicemail_boxes', '');
call feed_documents('blocked_numbers', 'insert or delete');
call feed_documents('extensions', 'insert or delete');
call feed_documents('ring_groups', 'insert or delete');
call feed_documents('conference_bridges', 'insert or delete');
call feed_documents('former_line_addresses', 'insert or delete');
call feed_documents('line_accounts', 'insert or delete', '{sip_username,sip_password}');
call feed_documents('ports', 'insert or delete',
  '{phone_line_id,status,sip_username,sip_password,sip_codecs,sip_transport,audio_encryption}');
call feed_documents('devices', '', '{status,e911address_id}');
call feed_documents('users', 'insert or delete', '{phone_line_id,user_group_id}');
call feed_documents('user_groups', '', '{locked_settings}');
call feed_documents('carrier_accounts', 'insert or delete', '{trunk}', 'note_stale_reseller(partner_id)');
call feed_documents('reseller_homes', 'insert', '{switch_name,trunk}', 'note_stale_reseller(reseller_id)');
create trigger feed_documents after insert on partners for each row execute function note_stale_reseller(id);
create trigger lapse_claims after insert on partners for each row execute function note_lapsed_claims();
create trigger move_documents after insert or update on reseller_homes for each row execute function note_moved_reseller();
