-- An invoice's call detail. Where an earlier invoice had the call too, `amount` is the difference.
create table invoice_usage (
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  invoice_id uuid not null,
  usage_id uuid not null,
  quantity integer not null,
  amount numeric(18, 6) not null,
  is_correction boolean not null,
  primary key (invoice_id, usage_id),
  foreign key (partner_id, invoice_id) references invoices (partner_id, id),
  foreign key (partner_id, usage_id) references usage_records (partner_id, id)
);
create index on invoice_usage (usage_id);
call isolate_tenants('invoice_usage', 'customer_id = current_customer_id()');
call confine_business_users('invoice_usage');
