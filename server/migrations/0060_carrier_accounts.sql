create table carrier_accounts (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null unique default current_partner_id() references partners,
  -- Encrypted.
  api_key text not null,
  -- The SIP connection that bought numbers are put on.
  connection_id text not null,
  connection_name text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
call isolate_tenants('carrier_accounts');
call track_changes('carrier_accounts', secrets => '{api_key}');

create type carrier_sync_status as enum ('running', 'done', 'failed');

-- The latest reading of the numbers that an account owns.
create table carrier_syncs (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null unique default current_partner_id()
    references carrier_accounts (partner_id) on delete cascade,
  status carrier_sync_status not null default 'running',
  next_page integer not null default 1,
  added integer not null default 0,
  existing integer not null default 0,
  inactive integer not null default 0,
  on_other_connections integer not null default 0,
  unavailable text[] not null default '{}',
  error text,
  started_at timestamptz(3) not null default clock_timestamp()
);
call isolate_tenants('carrier_syncs');

-- Written before an order is sent. Whoever inserts the row sends it, and everyone else only asks about it.
create table carrier_orders (
  number_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  -- The carrier's own id, which is unknown if its answer was lost.
  order_id text,
  sent_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, number_id) references phone_numbers (partner_id, id)
);
call isolate_tenants('carrier_orders');

alter table phone_numbers add order_error text;
