-- Each request that a device has made for its configuration.
create table provisioning_log (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  device_id uuid not null,
  ip_address text not null,
  user_agent text,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, device_id) references devices (partner_id, id)
);
create index on provisioning_log (device_id, created_at desc, id desc);
call isolate_tenants('provisioning_log');
call track_changes('provisioning_log');
