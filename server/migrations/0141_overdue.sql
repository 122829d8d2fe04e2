create table overdue_settings (
  id uuid primary key default current_partner_id(),
  partner_id uuid not null default current_partner_id() references partners check (partner_id = id),
  reminder_days integer[] not null default '{}',
  suspend_after_days integer,
  notice_days integer not null default 7 check (notice_days > 0),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
call isolate_tenants('overdue_settings');
call track_changes('overdue_settings');

-- The last reminder of each invoice, as its number of days after the due date.
create table invoice_reminders (
  invoice_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  day integer not null,
  foreign key (partner_id, invoice_id) references invoices (partner_id, id)
);
call isolate_tenants('invoice_reminders');

-- Billing's own suspensions. One that staff made has no row.
create table suspensions (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  invoice_id uuid not null,
  status text not null default 'announced' check (status in ('announced', 'withdrawn', 'suspended', 'lifted', 'overridden')),
  -- While it is announced, the earliest that it can begin.
  starts_at timestamptz(3) not null,
  notified_at timestamptz(3),
  ended_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, invoice_id) references invoices (partner_id, id)
);
create unique index one_suspension_per_customer on suspensions (customer_id) where ended_at is null;
create index on suspensions (customer_id);
call isolate_tenants('suspensions', 'customer_id = current_customer_id()');
call confine_business_users('suspensions');
create trigger touch before update on suspensions for each row execute function touch_updated_at();

-- Audited even where no person acts, because staff must be able to find out why service stopped.
create function audit_suspension() returns trigger language plpgsql as $$
begin
  insert into audit_log (user_id, actor_name, customer_id, action, resource, resource_id, before, after)
  values (coalesce(current_user_id(), new.partner_id), coalesce(current_actor_name(), 'Patchbay'), new.customer_id,
          case tg_op when 'INSERT' then 'create' else 'update' end, 'suspensions', new.id,
          case tg_op when 'UPDATE' then jsonb_build_object('status', old.status) end,
          jsonb_build_object('status', new.status) || case tg_op when 'INSERT'
            then jsonb_build_object('invoice_id', new.invoice_id, 'starts_at', new.starts_at) else '{}' end);
  return null;
end $$;
create trigger audit after insert or update of status on suspensions for each row execute function audit_suspension();

-- Whoever sets a suspended customer's status, even to `suspended`, takes the matter out of billing's hands.
create function override_suspension() returns trigger language plpgsql as $$
begin
  update suspensions set status = 'overridden', ended_at = greatest(clock_timestamp(), starts_at)
   where customer_id = new.id and status = 'suspended';
  return null;
end $$;
create trigger override_suspension after update of status on customers for each row
  when (old.status = 'suspended') execute function override_suspension();
-- Every other entry must name the user who is signed in.
create policy billing_acts on audit_log for insert
  with check (partner_id = current_partner_id() and user_id = partner_id and resource = 'suspensions'
              and current_user_id() is null and current_customer_id() is null);
