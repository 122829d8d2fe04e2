alter table partners add column subscriptions_enabled boolean not null default true;

create type addon_type as enum (
  'local_number', 'tollfree_number', 'international_number', 'dedicated_fax_line', 'fax_to_email', 'device_rental',
  'device_purchase', 'number_porting', 'second_line', 'minute_package', 'calling_features');
create type addon_charge_type as enum ('recurring', 'non_recurring');
create type addon_interval_unit as enum ('day', 'week', 'month', 'year');
create type addon_usage as enum ('on_off', 'quantity');

create table addons (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  status catalogue_status not null default 'active',
  name text not null,
  description text,
  type addon_type,
  charge_type addon_charge_type not null,
  "interval" integer not null check ("interval" >= 1),
  interval_unit addon_interval_unit not null,
  currency text not null,
  price integer not null check (price >= 0),
  setup_cost integer not null check (setup_cost >= 0),
  usage addon_usage not null,
  quantity_unit text,
  meta_data jsonb not null,
  search text not null generated always as (search_key(name) || ' ' || search_key(coalesce(description, ''))) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  check (charge_type = 'non_recurring' or type is not null),
  check ((usage = 'quantity') = (quantity_unit is not null))
);
call isolate_tenants('addons');
call track_changes('addons');

create type discount_type as enum ('fixed_amount', 'percentage');
create type coupon_target as enum ('invoice_amount', 'each_specified_item');
create type coupon_constraint as enum ('none', 'all', 'specific');
create type coupon_duration as enum ('one_time', 'forever', 'limited_period');

create table coupons (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  status catalogue_status not null default 'active',
  name text not null,
  code text not null,
  description text,
  discount_type discount_type not null,
  discount_amount integer check (discount_amount >= 0),
  discount_percentage double precision check (discount_percentage between 0 and 100),
  apply_on coupon_target not null,
  -- Plans and add-ons are archived and never deleted, so these ids cannot dangle.
  plan_constraint coupon_constraint not null,
  plan_ids uuid[] not null,
  addon_constraint coupon_constraint not null,
  addon_ids uuid[] not null,
  duration_type coupon_duration not null,
  duration_month integer check (duration_month >= 1),
  max_redemptions integer check (max_redemptions >= 0),
  redemptions integer not null default 0,
  valid_till timestamptz(3),
  meta_data jsonb not null,
  search text not null generated always as (search_key(name) || ' ' || search_key(code)) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  check ((discount_type = 'fixed_amount') = (discount_amount is not null)),
  check ((discount_type = 'percentage') = (discount_percentage is not null)),
  check ((duration_type = 'limited_period') = (duration_month is not null))
);
create unique index one_coupon_per_code on coupons (partner_id, lower(code));
call isolate_tenants('coupons');
call track_changes('coupons');

create table subscriptions (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  plan_id uuid not null,
  plan_quantity integer not null check (plan_quantity >= 0),
  currency text not null,
  -- Copies of the plan, add-ons and coupons as they were sold.
  sold_plan jsonb not null,
  sold_addons jsonb not null,
  sold_coupons jsonb not null,
  starts_at timestamptz(3) not null,
  trial_end timestamptz(3) check (trial_end > starts_at),
  -- Null renews for ever.
  billing_cycles integer check (billing_cycles >= 1),
  last_cycle_end timestamptz(3),
  cancelled_at timestamptz(3),
  -- The monthly amount is priced ahead: the first holds until the first step, when a coupon runs out, and so on.
  monthly_amounts bigint[] not null,
  monthly_steps timestamptz(3)[] not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id),
  foreign key (partner_id, plan_id) references plans (partner_id, id),
  check (cardinality(monthly_amounts) = cardinality(monthly_steps) + 1)
);
create index on subscriptions (partner_id, customer_id);
create index on subscriptions (partner_id, created_at desc, id desc);
call isolate_tenants('subscriptions', 'customer_id = current_customer_id()');
call track_changes('subscriptions');

-- Whatever depends on the date is worked out here when it is read, so no job has to keep it true.
create view current_subscriptions with (security_invoker = true) as
  select id, customer_id, plan_id, plan_quantity, currency, sold_plan, sold_addons, sold_coupons, starts_at,
         trial_end, billing_cycles, cancelled_at, created_at, updated_at,
         least(cancelled_at, last_cycle_end) as ends_at,
         case when least(cancelled_at, last_cycle_end) <= now() then 'cancelled'
              when starts_at > now() then 'future'
              when trial_end > now() then 'in_trial'
              else 'active' end as status,
         -- A bigint would reach JavaScript as text. A double holds these whole numbers exactly.
         case when least(cancelled_at, last_cycle_end) <= now() then 0
              else monthly_amounts[width_bucket(now(), monthly_steps) + 1] end::double precision as monthly_amount
    from subscriptions;
