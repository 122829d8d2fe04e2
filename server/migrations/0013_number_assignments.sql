-- Who held each number and when, so that a call belongs to the customer of its time.
create table number_assignments (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  number_id uuid not null,
  customer_id uuid not null,
  started_at timestamptz(3) not null,
  -- Null while the customer still has the number.
  ended_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, number_id) references phone_numbers (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create unique index one_open_assignment_per_number on number_assignments (number_id) where ended_at is null;
create index on number_assignments (number_id, started_at);
call isolate_tenants('number_assignments');
create trigger touch before update on number_assignments for each row execute function touch_updated_at();
