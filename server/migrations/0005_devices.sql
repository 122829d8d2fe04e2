-- The catalogue belongs to no partner. With only a policy for reading, nothing but a migration changes it.
create table device_models (
  id uuid primary key,
  brand_name text not null,
  model_name text not null,
  total_ports integer not null check (total_ports > 0),
  codecs text[] not null,
  search text not null generated always as (search_key(brand_name || model_name)) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (brand_name, model_name)
);
alter table device_models enable row level security;
create policy everyone_reads on device_models for select using (true);

-- An id follows from the model's name, so it is the same in every installation. Codecs are listed by family,
-- as public provisioning templates configure them; where none was found, only G.711 is claimed.
insert into device_models (id, brand_name, model_name, total_ports, codecs)
select md5(brand || ' ' || model)::uuid, brand, model, ports::integer, codecs::text[]
  from (values
    ('Aastra', '{PCMU,PCMA}', '{"Generic phone": 1}'),
    ('Cisco', '{PCMU,PCMA,G729}', '{"SPA112": 2, "SPA122": 2, "SPA8000": 8}'),
    ('Cisco', '{PCMU,PCMA,G729,G722}',
     '{"SPA303": 3, "SPA501G": 8, "SPA502G": 1, "SPA504G": 4, "SPA508G": 8, "SPA509G": 12, "SPA514G": 4,
       "SPA525G2": 5}'),
    ('Grandstream', '{PCMU,PCMA,G729,ILBC,OPUS}', '{"HT801": 1, "HT802": 2}'),
    ('Grandstream', '{PCMU,PCMA,G729,ILBC,G722}',
     '{"GXP1610": 1, "GXP1615": 1, "GXP1620": 2, "GXP1625": 2, "GXP1628": 2, "GXP1630": 3}'),
    ('Grandstream', '{PCMU,PCMA,G729,ILBC,G722,OPUS}',
     '{"HT812": 2, "HT814": 4, "HT818": 8, "GXP2130": 3, "GXP2135": 4, "GXP2140": 4, "GXP2160": 6, "GXP2170": 6}'),
    ('Obihai', '{PCMU,PCMA}', '{"OBi200": 1, "OBi202": 2}'),
    ('Polycom', '{PCMU,PCMA,G729,ILBC,G722}',
     '{"VVX101": 1, "VVX150": 2, "VVX201": 2, "VVX250": 4, "VVX301": 6, "VVX311": 6, "VVX350": 6, "VVX401": 12,
       "VVX411": 12, "VVX450": 12, "VVX501": 12, "VVX601": 16}'),
    ('ReadyNet', '{PCMU,PCMA}', '{"Generic adapter": 1}'),
    ('Snom', '{PCMU,PCMA,G729,G722}',
     '{"715": 4, "D140": 2, "D150": 2, "D315": 4, "D335": 12, "D385": 12, "D712": 4, "D713": 6, "D717": 6,
       "D735": 12, "D785": 12, "D862": 8, "D865": 12}'),
    ('Yealink', '{PCMU,PCMA,G729,ILBC,G722,OPUS}',
     '{"T41S": 6, "T42S": 12, "T42U": 12, "T43U": 12, "T44W": 12, "T46S": 16, "T46U": 16, "T48S": 16, "T48U": 16,
       "T53": 12, "T53W": 12, "T54W": 16, "T57W": 16, "T58W": 16}')
  ) as family (brand, codecs, ports_by_model),
  json_each_text(ports_by_model::json) as member (model, ports);

create type device_status as enum ('unassigned', 'enabled', 'disabled', 'deleted');

create table devices (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid,
  model_id uuid not null references device_models,
  mac text not null check (mac ~ '^[0-9A-F]{12}$'),
  status device_status not null default 'unassigned',
  byod boolean not null default false,
  auto_provision boolean not null default true,
  comment text,
  -- Where the device stands, for information. The carrier is told only of a number's address.
  e911address_id uuid,
  labels jsonb not null default '[]',
  -- Only what differs from the model's defaults.
  custom_settings jsonb not null default '{}',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, customer_id, e911address_id) references addresses (partner_id, customer_id, id),
  -- A foreign key is not checked while one of its columns is null.
  constraint only_a_customers_device_has_an_address check (customer_id is not null or e911address_id is null),
  constraint assigned_means_a_customer check ((status in ('enabled', 'disabled')) = (customer_id is not null))
);
-- Across all partners, because a phone asks for its configuration by its MAC.
create unique index one_live_device_per_mac on devices (mac) where status <> 'deleted';
create index on devices (partner_id, created_at desc, id desc);
call isolate_tenants('devices', 'customer_id = current_customer_id()');
call track_changes('devices');

-- Which of these MACs any partner has, without saying who.
create function macs_in_use(macs text[]) returns setof text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select mac from devices where mac = any(macs) and status <> 'deleted';
end;

create type port_status as enum ('available', 'enabled', 'disabled');
create type sip_transport as enum ('UDP', 'TCP', 'TLS');

create table ports (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  device_id uuid not null,
  port_number integer not null check (port_number > 0),
  status port_status not null default 'available',
  phone_line_id uuid,
  -- Set with the line. Both the line and the device must be this customer's, so a device cannot change
  -- hands with a line still on it.
  customer_id uuid,
  sip_transport sip_transport not null default 'UDP',
  sip_codecs text[] not null,
  sip_expires integer not null default 3600,
  -- Only what differs from the device's settings.
  custom_settings jsonb not null default '{}',
  sip_username text unique,
  -- Encrypted by the server, which draws it when it is first asked for.
  sip_password text,
  -- The port is online until this time.
  registered_until timestamptz(3),
  last_registered timestamptz(3),
  last_network_ip text,
  user_agent text,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (device_id, port_number),
  foreign key (partner_id, device_id) references devices (partner_id, id),
  foreign key (partner_id, customer_id, device_id) references devices (partner_id, customer_id, id),
  constraint available_means_no_line check ((status = 'available') = (phone_line_id is null)),
  constraint a_line_comes_with_its_customer check ((phone_line_id is null) = (customer_id is null)),
  constraint a_line_comes_with_a_username check ((phone_line_id is null) = (sip_username is null)),
  constraint no_password_without_a_username check (sip_password is null or sip_username is not null)
);
create index on ports (phone_line_id) where phone_line_id is not null;
call isolate_tenants('ports', 'exists (select from devices where devices.id = device_id)');
call track_changes('ports');
-- Ports come into being with their device, whose own entry says all there is to say about that.
create or replace trigger audit after update or delete on ports for each row
  when (current_user_id() is not null) execute function audit_change('{sip_username,sip_password}');

-- Credentials last as long as the port keeps its line. As a trigger, no way of moving a line can forget that.
create function renew_port_credentials() returns trigger language plpgsql as $$
begin
  new.sip_username := case when new.phone_line_id is not null
                           then 'p' || left(md5(gen_random_uuid()::text), 19) end;
  new.sip_password := null;
  new.registered_until := null;
  new.last_registered := null;
  new.last_network_ip := null;
  new.user_agent := null;
  return new;
end $$;
create trigger renew_credentials before update on ports for each row
  when (old.phone_line_id is distinct from new.phone_line_id) execute function renew_port_credentials();
