create table reverted_changes (
  change_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners
);
call isolate_tenants('reverted_changes');

-- One action on many records. It is tried on each of them first, and applied only when someone asks for that.
create table bulk_changes (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  action text not null,
  given jsonb not null,
  status text not null default 'previewing'
    check (status in ('previewing', 'previewed', 'applying', 'applied', 'reverting', 'reverted')),
  -- Whoever began the present step, in whose name it goes on.
  user_id uuid not null default current_user_id(),
  user_name text default current_actor_name(),
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id)
);
create index on bulk_changes (partner_id, created_at);
call isolate_tenants('bulk_changes');

create table bulk_rows (
  -- Also the `change_id` of its audit entries.
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  bulk_change_id uuid not null,
  record_id uuid not null,
  customer_id uuid,
  name text,
  outcome text not null default 'waiting'
    check (outcome in ('waiting', 'will_change', 'unchanged', 'refused', 'changed', 'reverted', 'not_reverted')),
  reason text,
  foreign key (partner_id, bulk_change_id) references bulk_changes (partner_id, id) on delete cascade
);
create index on bulk_rows (bulk_change_id, outcome, customer_id);
call isolate_tenants('bulk_rows');
