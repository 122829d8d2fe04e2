-- One use that somebody pays for: a call or a leg of one, or a fax's pages.
create table usage_records (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid,
  meter text not null check (meter in ('domestic', 'international', 'inbound', 'fax')),
  number text,
  started_at timestamptz(3) not null,
  -- The first day of its month, in the customer's zone.
  month date not null,
  quantity integer not null,
  unit text not null default 'second' check (unit in ('second', 'page')),
  currency text not null,
  -- What it is worth now, in units of the currency. Null while it has no rate.
  amount numeric(18, 6),
  -- How much of that invoices hold, drafts included. Null until one does.
  billed_amount numeric(18, 6),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create index usage_to_bill on usage_records (customer_id, month) where amount is null or amount is distinct from billed_amount;
call isolate_tenants('usage_records', 'customer_id = current_customer_id()');
call confine_business_users('usage_records');
