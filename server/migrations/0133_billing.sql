-- What a subscription was before each change, so that a term is priced as it stood when it began.
create table subscription_versions (
  partner_id uuid not null default current_partner_id() references partners,
  subscription_id uuid not null,
  position integer not null,
  replaced_at timestamptz(3) not null,
  draft jsonb not null,
  primary key (subscription_id, position),
  foreign key (partner_id, subscription_id) references subscriptions (partner_id, id)
);
call isolate_tenants('subscription_versions');

alter table subscriptions add follows_service boolean not null default false;

-- A shared mailbox is no seat, and a local number comes with the seat that it is the primary number of.
create view customer_service with (security_invoker = true) as
  select id as customer_id,
         (select count(*)::int from phone_lines as lines
           where (lines.partner_id, lines.customer_id) = (customers.partner_id, customers.id) and lines.status = 'enabled'
             and not exists (select from shared_mailboxes where shared_mailboxes.id = lines.id)) as seats,
         numbers.*
    from customers, lateral (
      select count(*) filter (where type = 'local' and usage <> 'primary_number')::int as local_number,
             count(*) filter (where type = 'tollfree')::int as tollfree_number,
             count(*) filter (where type = 'international')::int as international_number
        from phone_numbers as held
       where (held.partner_id, held.customer_id) = (customers.partner_id, customers.id) and held.status = 'enabled') as numbers;

-- What customers have in service beside what they pay for. Only what is sold by the unit is compared, so a null is no gap.
create view service_gaps with (security_invoker = true) as
  select customers.id, customers.created_at, display_name, account_number, search, seats, seats_paid, numbers, numbers_paid,
         coalesce(seats > seats_paid or numbers_short, false) as is_underbilled
    from customers
    join customer_service as service on service.customer_id = customers.id,
    lateral (
      select (sum(plan_quantity) filter (where sold_plan ->> 'charge_model' = 'per_unit')
              + coalesce(sum(second_lines), 0))::int as seats_paid
        from current_subscriptions as held,
             lateral (select sum(quantity) as second_lines from jsonb_to_recordset(sold_addons) as sold (type text, quantity int)
                       where type = 'second_line') as addons
       where held.customer_id = customers.id and held.status <> 'cancelled') as plans,
    lateral (
      select sum(in_service)::int as numbers, sum(paid)::int as numbers_paid, bool_or(in_service > paid) as numbers_short
        from (select (to_jsonb(service) ->> sold.type)::int as in_service, sum(quantity) as paid
                from current_subscriptions as held,
                     jsonb_to_recordset(sold_addons) as sold (type text, charge_type text, quantity int)
               where held.customer_id = customers.id and held.status <> 'cancelled'
                 and sold.type like '%\_number' and charge_type = 'recurring'
               group by sold.type) as by_type) as addons
   where customers.status <> 'deleted';

-- An add-on's type decides how it is taxed and metered, so a subscription keeps that too.
alter table subscriptions disable trigger touch;
update subscriptions
   set sold_addons = (select jsonb_agg(sold || jsonb_build_object('type', addons.type) order by place)
                        from jsonb_array_elements(sold_addons) with ordinality as held (sold, place)
                        left join addons on addons.id = (sold ->> 'id')::uuid)
 where sold_addons <> '[]';
alter table subscriptions enable trigger touch;

create table billing_settings (
  id uuid primary key default current_partner_id(),
  partner_id uuid not null default current_partner_id() references partners check (partner_id = id),
  starts_at timestamptz(3),
  due_days integer not null default 14 check (due_days >= 0),
  number_prefix text not null default 'INV-',
  seller_details text,
  invoice_note text,
  schedule text not null default 'off' check (schedule in ('off', 'monthly', 'daily')),
  run_day integer not null default 1 check (run_day between 1 and 28),
  next_run_at timestamptz(3),
  auto_finalize boolean not null default false,
  mail_invoices boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
call isolate_tenants('billing_settings');
create trigger touch before update on billing_settings for each row execute function touch_updated_at();
-- The row is made with its defaults, which is no one's act.
create trigger audit after update on billing_settings for each row
  when (current_user_id() is not null) execute function audit_change('{}');

-- A row that is locked, and not a sequence, whose numbers a rollback would skip.
create table document_counters (
  partner_id uuid not null default current_partner_id() references partners,
  kind text not null check (kind in ('invoice', 'credit_note')),
  last integer not null,
  primary key (partner_id, kind)
);
call isolate_tenants('document_counters');

create type invoice_status as enum ('draft', 'open', 'paid', 'void', 'uncollectible');

create table invoices (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  currency text not null,
  status invoice_status not null default 'draft',
  sequence integer,
  number text,
  bill_to jsonb not null default '{}',
  seller jsonb not null default '{}',
  lines jsonb not null default '[]',
  taxes jsonb not null default '[]',
  -- How much of each kind of charge those were taken of.
  tax_bases jsonb not null default '{}',
  is_tax_known boolean not null default false,
  -- The months, as 2026-03, whose fees for each line it carries.
  fee_months text[] not null default '{}',
  warnings text[] not null default '{}',
  subtotal bigint not null default 0,
  tax bigint not null default 0,
  total bigint not null generated always as (subtotal + tax) stored,
  amount_credited bigint not null default 0,
  amount_paid bigint not null default 0,
  amount_due bigint not null default 0 check (amount_due >= 0),
  issued_at timestamptz(3),
  due_at timestamptz(3),
  written_off_at timestamptz(3),
  voided_at timestamptz(3),
  search text not null generated always as (
    search_key(coalesce(number, '')) || ' ' || search_key(coalesce(bill_to ->> 'name', '')) || ' ' ||
    coalesce(bill_to ->> 'account_number', '')) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  unique (partner_id, sequence),
  constraint all_but_drafts_are_numbered
    check (num_nulls(sequence, number, issued_at, due_at) = case status when 'draft' then 4 else 0 end),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create unique index one_draft_per_customer on invoices (customer_id, currency) where status = 'draft';
create index on invoices (customer_id, sequence);
create index on invoices (partner_id, cardinality(warnings) desc, created_at desc);
create index on invoices (partner_id, status, due_at);
call isolate_tenants('invoices', $$customer_id = current_customer_id() and status <> 'draft'$$);
call confine_business_users('invoices');
create trigger touch before update on invoices for each row execute function touch_updated_at();
-- A run is audited as one act, and not by each draft that it fills.
create trigger audit after update on invoices for each row
  when (current_user_id() is not null and new.status <> old.status) execute function audit_change('{}');

create function refuse_change_of_invoice() returns trigger language plpgsql as $$
begin
  raise exception 'Invoice % is final.', old.number using errcode = 'check_violation';
end $$;
create trigger keep before delete on invoices for each row
  when (old.status <> 'draft') execute function refuse_change_of_invoice();
create trigger frozen before update on invoices for each row
  when (old.status <> 'draft' and (
    (old.status = 'void' and new.status <> 'void') or
    (old.customer_id, old.currency, old.sequence, old.number, old.bill_to, old.seller, old.lines, old.taxes, old.subtotal,
     old.tax, old.issued_at, old.due_at) is distinct from
    (new.customer_id, new.currency, new.sequence, new.number, new.bill_to, new.seller, new.lines, new.taxes, new.subtotal,
     new.tax, new.issued_at, new.due_at)))
  execute function refuse_change_of_invoice();

-- All that is billed but usage. A charge waits until a draft takes it, and waits again if that is deleted or voided.
create table charges (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  invoice_id uuid,
  subscription_id uuid,
  -- Names it among its subscription's charges.
  key text,
  position integer not null default 0,
  currency text not null,
  kind text not null check (kind in ('plan', 'addon', 'setup', 'discount', 'proration', 'one_off')),
  description text not null,
  quantity integer not null,
  amount bigint not null,
  tax_bases jsonb not null,
  due_at timestamptz(3) not null,
  period_end timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (subscription_id, key),
  check (num_nulls(subscription_id, key) = case kind when 'one_off' then 2 else 0 end),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, invoice_id) references invoices (partner_id, id),
  foreign key (partner_id, subscription_id) references subscriptions (partner_id, id)
);
create index on charges (customer_id) where invoice_id is null;
create index on charges (invoice_id);
call isolate_tenants('charges');
create trigger audit_insert after insert on charges for each row
  when (current_user_id() is not null and new.kind = 'one_off') execute function audit_change('{}');
create trigger audit after delete on charges for each row
  when (current_user_id() is not null and old.kind = 'one_off') execute function audit_change('{}');

-- How far each subscription's charges have been written.
create table accruals (
  subscription_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  until timestamptz(3) not null,
  foreign key (partner_id, subscription_id) references subscriptions (partner_id, id)
);
call isolate_tenants('accruals');

create table credit_notes (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  invoice_id uuid not null,
  sequence integer not null,
  number text not null,
  currency text not null,
  reason text not null,
  taxes jsonb not null,
  subtotal bigint not null check (subtotal >= 0),
  tax bigint not null,
  total bigint not null generated always as (subtotal + tax) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, sequence),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, invoice_id) references invoices (partner_id, id)
);
create index on credit_notes (invoice_id);
call isolate_tenants('credit_notes', 'customer_id = current_customer_id()');
call confine_business_users('credit_notes');
call track_changes('credit_notes');

create table payments (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  invoice_id uuid not null,
  currency text not null,
  method text not null check (method in ('check', 'transfer', 'cash', 'card', 'bank_debit', 'other')),
  reference text,
  amount bigint not null check (amount > 0),
  amount_refunded bigint not null default 0 check (amount_refunded between 0 and amount),
  received_on date not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, invoice_id) references invoices (partner_id, id)
);
create index on payments (invoice_id);
create index on payments (partner_id, created_at);
call isolate_tenants('payments', 'customer_id = current_customer_id()');
call confine_business_users('payments');
call track_changes('payments');

-- Negative when the customer is in credit. What was paid on a void invoice is theirs.
create function amount_owed(customer uuid, in_currency text) returns double precision language sql stable
  return (select coalesce(sum(case status when 'void' then 0 else total - amount_credited end - amount_paid), 0)
            from invoices where customer_id = customer and currency = in_currency and status <> 'draft');

create table billing_runs (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  status text not null default 'running' check (status in ('running', 'done')),
  as_of timestamptz(3) not null,
  finalize boolean not null,
  is_scheduled boolean not null,
  -- Customers are taken in the order of their ids.
  last_customer uuid,
  customers integer not null,
  checked integer not null default 0,
  created integer not null default 0,
  finalized integer not null default 0,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index on billing_runs (partner_id, created_at);
call isolate_tenants('billing_runs');
create trigger touch before update on billing_runs for each row execute function touch_updated_at();
create trigger audit after insert on billing_runs for each row
  when (current_user_id() is not null) execute function audit_change('{}');
