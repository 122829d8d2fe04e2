alter table partners add porting_enabled boolean not null default true;

create type port_direction as enum ('in', 'out');
create type port_order_status as enum ('submitted', 'confirmed', 'rejected', 'completed', 'cancelled');

create table port_orders (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  -- Who gets the numbers of a port in.
  customer_id uuid,
  direction port_direction not null,
  status port_order_status not null default 'submitted',
  numbers text[] not null check (cardinality(numbers) > 0),
  carrier text not null,
  account_number text,
  account_pin text,
  service_address text,
  requested_date date not null,
  confirmed_date date,
  rejection_reason text,
  closed_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  constraint a_confirmation_has_a_date check (status <> 'confirmed' or confirmed_date is not null),
  constraint a_rejection_has_a_reason check ((status = 'rejected') = (rejection_reason is not null)),
  constraint a_closed_order_keeps_no_pin check (closed_at is null or account_pin is null)
);
create index on port_orders (partner_id, created_at desc, id desc);
call isolate_tenants('port_orders');
call track_changes('port_orders', secrets => '{account_pin}');

-- Set only while the order is open, so a number is in one open order at most.
alter table phone_numbers
  add port_order_id uuid,
  add foreign key (partner_id, port_order_id) references port_orders (partner_id, id);
create index on phone_numbers (port_order_id) where port_order_id is not null;
