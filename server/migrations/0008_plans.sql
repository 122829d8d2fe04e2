create type catalogue_status as enum ('active', 'archived');
create type charge_model as enum ('flat_fee', 'per_unit');
create type plan_interval_unit as enum ('week', 'month', 'year');

create table plans (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  status catalogue_status not null default 'active',
  name text not null,
  description text,
  currency text not null default 'USD',
  price integer not null check (price >= 0),
  charge_model charge_model not null,
  free_quantity integer not null default 0 check (free_quantity >= 0),
  "interval" integer not null default 1 check ("interval" >= 1),
  interval_unit plan_interval_unit not null default 'month',
  -- Null renews for ever.
  billing_cycles integer check (billing_cycles >= 1),
  setup_cost integer not null default 0 check (setup_cost >= 0),
  trial_period integer not null default 0 check (trial_period >= 0),
  search text not null generated always as (search_key(name) || ' ' || search_key(coalesce(description, ''))) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  constraint only_units_can_be_free check (charge_model = 'per_unit' or free_quantity = 0)
);
create unique index one_plan_per_name on plans (partner_id, lower(name));
call isolate_tenants('plans');
call track_changes('plans');
