create type number_type as enum ('local', 'tollfree', 'international', 'external');
create type number_status as enum ('pending', 'reseller_inventory', 'enabled', 'disabled', 'ported_out', 'deleted');
create type number_usage as enum ('unassigned', 'primary_number', 'virtual_number');
create type e911_status as enum ('disabled', 'pending', 'active', 'failed');

create table phone_numbers (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid,
  phone_line_id uuid,
  number text not null check (number ~ '^[1-9][0-9]{6,14}$'),
  number_display text not null,
  number_national text not null,
  type number_type not null,
  status number_status not null default 'pending',
  usage number_usage not null default 'unassigned',
  ported_in boolean not null default false,
  friendly_name text,
  cnam text check (cnam = upper(cnam) and length(cnam) <= 15),
  country text not null,
  state text,
  city text,
  rate_center text,
  lata text,
  area_code text,
  -- After a disconnection, no new subscriber gets the number before this time.
  aging_until timestamptz(3),
  -- Deleted here, but the carrier has yet to take it back.
  releasing boolean not null default false,
  e911enabled boolean not null default false,
  e911address_id uuid,
  e911_status e911_status not null default 'disabled',
  e911_error text,
  -- Counts changes, so that the carrier's answer about an earlier address is not taken for the present one.
  e911_revision integer not null default 0,
  search text not null generated always as (
    number || ' ' || search_key(coalesce(friendly_name, '')) || ' ' || search_key(coalesce(city, '')) || ' ' ||
    search_key(coalesce(rate_center, ''))) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, customer_id, e911address_id) references addresses (partner_id, customer_id, id),
  constraint unassigned_means_no_line check ((usage = 'unassigned') = (phone_line_id is null)),
  constraint inventory_has_no_customer check (status <> 'reseller_inventory' or customer_id is null),
  -- A foreign key is not checked while one of its columns is null.
  constraint only_a_customers_number_has_a_line_or_address
    check (customer_id is not null or (phone_line_id is null and e911address_id is null)),
  constraint an_external_number_is_only_a_caller_id
    check (type <> 'external' or (phone_line_id is null and not e911enabled)),
  constraint no_e911_without_an_address check (not e911enabled or e911address_id is not null),
  constraint e911_status_follows_the_switch check (e911enabled = (e911_status <> 'disabled'))
);
create unique index one_primary_number_per_line on phone_numbers (phone_line_id) where usage = 'primary_number';
-- Across all partners. An external number is only a caller id, so it claims nothing.
create unique index one_holder_per_number on phone_numbers (number)
  where status not in ('ported_out', 'deleted') and type <> 'external';
create unique index one_external_entry_per_customer on phone_numbers (customer_id, number) where type = 'external';
create index on phone_numbers (number) where status = 'deleted';
create index on phone_numbers (partner_id, created_at desc, id desc);
create index on phone_numbers (partner_id, customer_id);
create index on phone_numbers (phone_line_id) where phone_line_id is not null;
call isolate_tenants('phone_numbers', 'customer_id = current_customer_id()');
call track_changes('phone_numbers');

-- Which of these numbers any partner holds, without saying who.
create function numbers_held(numbers text[]) returns setof text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select number from phone_numbers
   where number in (select unnest(numbers)) and status not in ('ported_out', 'deleted') and type <> 'external';
end;

-- Which of these numbers a partner has released too recently for anyone to buy them: they are still aging, or
-- the release that is on its way to the carrier would take them from the buyer.
create function numbers_withheld(numbers text[]) returns setof text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select number from phone_numbers
   where number in (select unnest(numbers)) and status = 'deleted' and (releasing or aging_until > now());
end;
