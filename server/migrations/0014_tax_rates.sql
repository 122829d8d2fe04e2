create table tax_rates (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  -- A ZIP code, or the digits with which a range of them begins.
  zipcode text not null check (zipcode ~ '^[0-9]{1,5}$'),
  -- Null for both types of customer.
  type customer_type,
  descript text not null,
  reportto text not null,
  -- Of the amount: 62500 is 6.25 %.
  millionths integer not null check (millionths between 0 and 1000000),
  amount_per_unit integer not null check (amount_per_unit >= 0),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index on tax_rates (partner_id, zipcode);
call isolate_tenants('tax_rates');
