-- What staff write about a customer. No end user can read it.
create table customer_notes (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  body text not null,
  -- A name, not a reference: the note outlasts its author's account.
  author_name text default current_actor_name(),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create index on customer_notes (partner_id, customer_id, created_at desc);
call isolate_tenants('customer_notes');
call track_changes('customer_notes');
