create type extension_kind as enum ('line', 'ring_group', 'bridge');
create type ring_strategy as enum ('all', 'in_order', 'queue');
create type ring_fallback as enum ('busy', 'voicemail', 'extension');
create type bridge_status as enum ('enabled', 'disabled');

-- A customer's dial plan. A ring group or a bridge has its settings in a row with the same id.
create table extensions (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  extension text not null,
  kind extension_kind not null default 'line',
  phone_line_id uuid,
  display_name text not null,
  -- Left out of the directory.
  omit boolean not null default false,
  "desc" text,
  search text generated always as (
    extension || ' ' || search_key(display_name) || ' ' || search_key(coalesce("desc", ''))) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  unique (partner_id, customer_id, id),
  constraint one_use_of_an_extension unique (partner_id, customer_id, extension),
  constraint one_extension_per_line unique (partner_id, phone_line_id),
  constraint an_extension_can_be_dialed
    check (extension ~ '^[0-9]{2,6}$' and extension !~ '^(00|011)|^([0-9]11|988|[19]911)$'),
  constraint only_a_line_extension_has_a_line check (kind = 'line' or phone_line_id is null),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  constraint an_extension_has_its_customers_line foreign key (partner_id, customer_id, phone_line_id)
    references phone_lines (partner_id, customer_id, id) on delete set null (phone_line_id)
);
call isolate_tenants('extensions', 'customer_id = current_customer_id()');
call track_changes('extensions');

create table ring_groups (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  enabled boolean not null default true,
  strategy ring_strategy not null,
  timeout integer not null check (timeout between 5 and 120),
  -- Line extensions, in the order in which they ring.
  member_ids uuid[] not null default '{}',
  fallback ring_fallback not null default 'busy',
  fallback_extension_id uuid,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, id) references extensions (partner_id, customer_id, id) on delete cascade,
  foreign key (partner_id, customer_id, fallback_extension_id) references extensions (partner_id, customer_id, id)
    on delete set null (fallback_extension_id)
);
create index on ring_groups (partner_id, customer_id);
call isolate_tenants('ring_groups', 'customer_id = current_customer_id()');
call track_changes('ring_groups');

create table conference_bridges (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  status bridge_status not null default 'enabled',
  -- The participants' PIN, and the hosts'.
  pin1 text,
  pin2 text,
  announce boolean not null default false,
  waiting_room boolean not null default false,
  bypass_pin_internally boolean not null default false,
  enter_muted boolean not null default false,
  end_when_host_leaves boolean not null default false,
  record boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  constraint the_pins_differ check (pin1 <> pin2),
  constraint waiting_needs_a_host check (pin2 is not null or not (waiting_room or end_when_host_leaves)),
  foreign key (partner_id, customer_id, id) references extensions (partner_id, customer_id, id) on delete cascade
);
call isolate_tenants('conference_bridges', 'customer_id = current_customer_id()');
call track_changes('conference_bridges', '{pin1,pin2}');

create table bridge_recordings (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  bridge_id uuid not null,
  file_id uuid not null,
  duration integer not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, bridge_id) references conference_bridges (partner_id, id),
  foreign key (partner_id, file_id) references files (partner_id, id)
);
create index on bridge_recordings (bridge_id, created_at desc);
create index on bridge_recordings (file_id);
call isolate_tenants('bridge_recordings');
call track_changes('bridge_recordings');

-- The live calls whose plan leads to a bridge. One that has joined is a participant.
create table bridge_calls (
  partner_id uuid not null default current_partner_id() references partners,
  bridge_id uuid not null,
  call_id text not null,
  -- Whose wrong PINs are counted together.
  caller text not null,
  -- Placed by one of the customer's own lines.
  is_internal boolean not null default false,
  has_joined boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (bridge_id, call_id),
  foreign key (partner_id, bridge_id) references conference_bridges (partner_id, id) on delete cascade
);
call isolate_tenants('bridge_calls');

-- What a customer's new ring groups and trunks start with. The id is the customer's.
create table business_defaults (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null check (customer_id = id),
  ring_strategy ring_strategy not null,
  ring_timeout integer not null check (ring_timeout between 5 and 120),
  trunk_call_paths integer not null check (trunk_call_paths between 1 and 20),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
call isolate_tenants('business_defaults');
call track_changes('business_defaults');

-- A number that is on no line can lead to a ring group or a bridge.
alter table phone_numbers
  add extension_id uuid,
  add foreign key (partner_id, customer_id, extension_id) references extensions (partner_id, customer_id, id)
    on delete set null (extension_id),
  add constraint a_number_leads_to_one_place
    check (extension_id is null or (customer_id is not null and phone_line_id is null));
create index on phone_numbers (extension_id) where extension_id is not null;

-- Whatever puts a number on a line, or takes it from its customer or out of service, also takes it off its extension.
create function leave_extension() returns trigger language plpgsql as $$
begin
  new.extension_id := null;
  return new;
end $$;
create trigger leave_extension before update on phone_numbers for each row
  when (old.extension_id is not null and (
    new.phone_line_id is not null or new.customer_id is distinct from old.customer_id
    or new.status not in ('enabled', 'disabled')))
  execute function leave_extension();

-- What was called, on the called party's record. No foreign key: a call outlives it.
alter table calls add extension_id uuid;
create index on calls (extension_id, start_time desc) where extension_id is not null;

-- The called party of each new call that was dialed to an extension, or to a number that leads to one.
create function called_extensions(starts jsonb)
  returns table (call_id text, partner_id uuid, customer_id uuid, phone_line_id uuid, number text, extension_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with started as (
    select * from jsonb_to_recordset(starts) as entry (call_id text, endpoint text, to_number text)
     where not exists (select from calls where switch_call_id = entry.call_id offset 0))
  select call_id, called.partner_id, called.customer_id, called.phone_line_id, to_number, called.id
    from started
   cross join line_of_account(endpoint) as account
    join phone_lines as caller on caller.id = account.line_id
    join extensions as called
      on (called.partner_id, called.customer_id, called.extension) = (caller.partner_id, caller.customer_id, to_number)
   where length(to_number) <= 6
  union all
  select call_id, held.partner_id, held.customer_id, null, to_number, held.extension_id
    from started join phone_numbers as held on held.number = to_number
   where held.extension_id is not null;
end;

create function partner_of_bridge(bridge_id uuid) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select partner_id from conference_bridges where id = bridge_id);

-- Forgets the calls that have ended, that a restart of the switch cut off, or whose end was never reported.
create function forget_ended_bridge_calls() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from bridge_calls
   where exists (select from switch_events as seen where seen.call_id = bridge_calls.call_id and type = 'call.ended')
      or created_at < (select max(at) from switch_events where type = 'switch.started')
      or created_at < now() - interval '1 day';
end;
