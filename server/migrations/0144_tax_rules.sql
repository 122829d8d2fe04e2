-- An empty ZIP code makes a rate cover its whole state, or without a state its whole country.
alter table tax_rates
  drop constraint tax_rates_zipcode_check,
  add check (zipcode ~ '^[0-9]{0,5}$'),
  add country text not null default 'US',
  add state text,
  -- Both days are included.
  add starts_on date,
  add ends_on date check (ends_on >= starts_on),
  -- Empty for every kind of charge.
  add categories text[] not null default '{}',
  add share_millionths integer not null default 1000000 check (share_millionths between 0 and 1000000),
  add unit text not null default 'lines' check (unit in ('lines', 'call_paths', 'numbers')),
  add cap integer check (cap >= 0),
  add taxes_fees boolean not null default false,
  add rounds_down boolean not null default false;
create trigger touch before update on tax_rates for each row execute function touch_updated_at();
-- A whole table is audited as one import: an entry for each row would bury the rest.
create trigger audit after insert or update or delete on tax_rates for each row
  when (current_user_id() is not null and current_setting('patchbay.loading_tax_rates', true) is distinct from 'on')
  execute function audit_change('{}');

create table tax_exemptions (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  -- Null for every tax.
  authority text,
  reference text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create unique index one_exemption_per_authority on tax_exemptions (customer_id, lower(coalesce(authority, '')));
call isolate_tenants('tax_exemptions');
call track_changes('tax_exemptions');
