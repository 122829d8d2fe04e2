create type customer_type as enum ('personal', 'business');
create type customer_status as enum ('enabled', 'disabled', 'suspended', 'pending', 'deleted');

create sequence account_numbers start 100001;

create table customers (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  account_number text not null default nextval('account_numbers')::text,
  type customer_type not null default 'personal',
  status customer_status not null default 'enabled',
  first_name text not null,
  last_name text not null,
  business_name text,
  display_name text not null generated always as (coalesce(business_name, first_name || ' ' || last_name)) stored,
  email text not null,
  phone text,
  currency text not null default 'USD',
  language text not null default 'en',
  timezone text not null default 'US/Central',
  portal_access boolean not null default true,
  labels jsonb not null default '[]',
  -- The 1 lets a ten-digit phone be found when it is pasted with its country code.
  search text not null generated always as (
    search_key(coalesce(business_name, '')) || ' ' || search_key(first_name || last_name) || ' ' ||
    search_key(email) || ' ' || account_number || ' ' ||
    coalesce(case when length(phone) = 10 then '1' || phone else phone end, '')) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  unique (partner_id, account_number),
  constraint only_a_business_has_a_business_name check (type = 'business' or business_name is null)
);
create index on customers (partner_id, created_at desc, id desc);
call isolate_tenants('customers', 'id = current_customer_id()');
call track_changes('customers');
