-- A spell of international calling far above a customer's usual. It stays open until staff dismiss it.
create table calling_alerts (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  -- The first and the last of its calls.
  since timestamptz(3) not null,
  until timestamptz(3) not null,
  calls integer not null,
  minutes integer not null,
  usual_minutes integer not null,
  dismissed_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create unique index one_open_alert_per_customer on calling_alerts (partner_id, customer_id) where dismissed_at is null;
create index on calling_alerts (customer_id, dismissed_at);
call isolate_tenants('calling_alerts');
create policy staff_only on calling_alerts as restrictive using (current_customer_id() is null);
call track_changes('calling_alerts');
