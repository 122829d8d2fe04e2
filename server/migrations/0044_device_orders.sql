alter table partners
  add device_orders_enabled boolean not null default true,
  add sales_email text;

create type device_order_status as enum ('submitted', 'received', 'cancelled');

create table device_orders (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  reference text not null generated always as (upper(left(id::text, 8))) stored,
  status device_order_status not null default 'submitted',
  -- [{model_id, model, quantity}], which never change once ordered.
  items jsonb not null check (jsonb_array_length(items) > 0),
  shipping_address text not null,
  mailed_to text,
  macs text[] not null default '{}',
  closed_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index on device_orders (partner_id, created_at desc, id desc);
call isolate_tenants('device_orders');
call track_changes('device_orders');
