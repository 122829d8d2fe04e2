create table stripe_accounts (
  id uuid primary key default current_partner_id(),
  partner_id uuid not null default current_partner_id() references partners check (partner_id = id),
  -- Both are sealed.
  api_key text not null,
  webhook_secret text not null,
  is_live boolean not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
call isolate_tenants('stripe_accounts');
create trigger touch before update on stripe_accounts for each row execute function touch_updated_at();
create trigger audit after insert or update or delete on stripe_accounts for each row
  when (current_user_id() is not null) execute function audit_change('{api_key,webhook_secret}');

create table checkouts (
  partner_id uuid not null default current_partner_id() references partners,
  session_id text not null,
  customer_id uuid not null,
  invoice_id uuid not null,
  url text not null,
  amount bigint not null,
  currency text not null,
  status text not null default 'open' check (status in ('open', 'pending', 'paid', 'failed', 'expired')),
  -- Readings from Stripe are numbered as they begin, so that a slow one cannot undo a later one.
  readings_begun integer not null default 0,
  reading_applied integer not null default 0,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (partner_id, session_id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, invoice_id) references invoices (partner_id, id)
);
create index on checkouts (invoice_id);
create index on checkouts (customer_id) where status in ('open', 'pending');
call isolate_tenants('checkouts', 'customer_id = current_customer_id()');
call confine_business_users('checkouts');

alter table payments
  add payment_intent text,
  add is_test boolean not null default false,
  add is_disputed boolean not null default false,
  add constraint one_payment_per_intent unique (partner_id, payment_intent);
