-- How the audio was between the switch and one end of a call.
create table call_quality (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  switch_call_id text not null,
  switch_leg_id text not null,
  -- Whose phone that end was. Null for the carrier.
  phone_line_id uuid,
  measured_at timestamptz(3) not null,
  lost_in_percent float8 not null,
  lost_out_percent float8 not null,
  jitter_ms integer not null,
  round_trip_ms integer,
  score float8 not null,
  unique (switch_call_id, switch_leg_id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create index on call_quality (partner_id, measured_at);
create index on call_quality (customer_id, measured_at);
call isolate_tenants('call_quality', 'customer_id = current_customer_id()');
call confine_business_users('call_quality', 'phone_line_id is null or phone_line_id = (select own_line_id())');

-- Each time that a phone came, went or moved. It has no foreign key to the line, whose row a switch's report would then lock.
create table registration_changes (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null references partners,
  customer_id uuid not null,
  phone_line_id uuid not null,
  -- Of a port, a line's own account or a softphone.
  account_id uuid not null,
  is_online boolean not null,
  ip_address text,
  user_agent text,
  is_reported boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp()
);
create index on registration_changes (phone_line_id, created_at);
create index on registration_changes (partner_id, created_at);
call isolate_tenants('registration_changes');

-- Its argument is the column that has the account's line.
create function note_registration() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  insert into registration_changes (partner_id, customer_id, phone_line_id, account_id, is_online, ip_address, user_agent)
  select new.partner_id, new.customer_id, (to_jsonb(new) ->> tg_argv[0])::uuid, new.id, new.registered_until is not null,
         new.last_network_ip, new.user_agent
   where new.customer_id is not null;
  return null;
end $$;

do $$
declare
  account record;
begin
  for account in values ('ports', 'phone_line_id'), ('line_accounts', 'id'), ('softphones', 'phone_line_id') loop
    execute format(
      'create trigger note_registration after update on %I for each row
         when ((old.registered_until is null) <> (new.registered_until is null)
           or new.registered_until is not null and old.last_network_ip <> new.last_network_ip)
         execute function note_registration(%L)', account.column1, account.column2);
  end loop;
end $$;
