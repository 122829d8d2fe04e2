create type support_resource_kind as enum ('video', 'webinar');

create table support_resources (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  kind support_resource_kind not null,
  title text not null,
  url text not null check (url ~ '^https?://'),
  date date,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index on support_resources (partner_id, created_at desc, id desc);
call isolate_tenants('support_resources');
create policy end_user_reads on support_resources for select using (partner_id = current_partner_id());
call track_changes('support_resources');
