create table locations (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  name text not null,
  address_id uuid,
  timezone text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, customer_id, address_id) references addresses (partner_id, customer_id, id)
);
create unique index one_location_per_name on locations (partner_id, customer_id, lower(name));
call isolate_tenants('locations');
call track_changes('locations');

alter table extensions
  add location_id uuid,
  add foreign key (partner_id, customer_id, location_id) references locations (partner_id, customer_id, id)
    on delete set null (location_id);
create index on extensions (location_id) where location_id is not null;
