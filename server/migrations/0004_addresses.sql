create type address_status as enum ('enabled', 'deleted');

create table addresses (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  status address_status not null default 'enabled',
  is_default boolean not null default false,
  first_name text not null,
  last_name text not null,
  business_name text,
  street_num text not null,
  street_name text not null,
  address_type text,
  address_type_num text,
  city text not null,
  state text,
  postal_code text not null,
  country text not null,
  phone text,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  constraint a_deleted_address_is_no_default check (status <> 'deleted' or not is_default)
);
create unique index one_default_address on addresses (customer_id) where is_default;
call isolate_tenants('addresses', 'customer_id = current_customer_id()');
call track_changes('addresses');
