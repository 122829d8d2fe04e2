create table rate_decks (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  name text not null,
  currency text not null default 'USD',
  search text not null generated always as (search_key(name)) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  unique (partner_id, id, currency)
);
create unique index one_deck_per_name on rate_decks (partner_id, lower(name));
call isolate_tenants('rate_decks');
call track_changes('rate_decks');

-- A file's rates are written as they arrive, and count once `rates` says how many there are.
create table rate_imports (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  rate_deck_id uuid not null,
  rates integer,
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, rate_deck_id) references rate_decks (partner_id, id) on delete cascade
);
call isolate_tenants('rate_imports');

create table rates (
  id uuid not null default gen_random_uuid(),
  partner_id uuid not null default current_partner_id(),
  rate_deck_id uuid not null,
  import_id uuid not null,
  effective_from timestamptz(3) not null,
  created_at timestamptz(3) not null,
  first_increment integer not null check (first_increment > 0),
  next_increment integer not null check (next_increment > 0),
  is_dated boolean not null,
  prefix text collate "C" not null,
  -- For a minute, in units of the deck's currency.
  rate numeric(14, 10) not null check (rate >= 0),
  connect_fee numeric(14, 10) not null check (connect_fee >= 0),
  description text,
  search text collate "default" not null generated always as (prefix || ' ' || search_key(coalesce(description, ''))) stored,
  primary key (rate_deck_id, prefix, effective_from, import_id),
  foreign key (partner_id, import_id) references rate_imports (partner_id, id) on delete cascade
);
create index on rates (import_id);
call isolate_tenants('rates');

create view live_rates with (security_invoker = true) as
  select * from rates where import_id <> all (array(select id from rate_imports where rate_imports.rates is null));

create function prefixes_of(number text) returns text[] language sql immutable parallel safe
  return array[left(number, 1), left(number, 2), left(number, 3), left(number, 4), left(number, 5), left(number, 6),
               left(number, 7), left(number, 8), left(number, 9), left(number, 10), left(number, 11), left(number, 12),
               left(number, 13), left(number, 14), left(number, 15)];

-- The longest prefix that was in effect. Where none was, the first undated rate of the longest prefix reaches back.
create function rate_for(deck uuid, number text, started_at timestamptz) returns setof live_rates language sql stable
begin atomic
  select * from live_rates
   where rate_deck_id = deck and prefix = any (prefixes_of(number)) and (effective_from <= started_at or not is_dated)
   order by effective_from > started_at, length(prefix) desc, greatest(effective_from, started_at), effective_from desc,
            created_at desc
   limit 1;
end;

-- The first increment, and then whole later ones.
create function billed_quantity(used integer, first integer, later integer) returns integer language sql immutable parallel safe
  return case when used = 0 then 0 * first else first + (greatest(used - first, 0) + later - 1) / later * later end;

-- An allowance does not cover the connect fee. A rate is for a minute or a page.
create function usage_price(billed integer, included integer, unit text, rate numeric, connect_fee numeric) returns numeric
  language sql immutable parallel safe
  return round(least(billed, 1) * connect_fee + rate * (billed - included) / case unit when 'second' then 60 else 1 end, 6);

alter table plans
  add rate_deck_id uuid,
  add included_minutes integer not null default 0 check (included_minutes >= 0),
  add included_prefixes text[] not null default '{}',
  add constraint deck_is_in_plans_currency
    foreign key (partner_id, rate_deck_id, currency) references rate_decks (partner_id, id, currency);

create table rating_settings (
  id uuid primary key default current_partner_id(),
  partner_id uuid not null default current_partner_id() references partners check (partner_id = id),
  default_deck_id uuid,
  cost_deck_id uuid,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  constraint default_deck_exists foreign key (partner_id, default_deck_id) references rate_decks (partner_id, id),
  constraint cost_deck_exists foreign key (partner_id, cost_deck_id) references rate_decks (partner_id, id)
);
call isolate_tenants('rating_settings');
create trigger touch before update on rating_settings for each row execute function touch_updated_at();
create trigger audit after update on rating_settings for each row
  when (current_user_id() is not null) execute function audit_change('{}');

-- One use that somebody pays for: a call or a leg of one, or a fax's pages. No foreign key leads to the customer, whose
-- row is never removed: its check would wait for an edit of the customer while holding the lock on all usage.
create table usage_records (
  id uuid not null default gen_random_uuid(),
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
  -- The switch's id of the call, or the fax's in `fax_uses`.
  source text,
  -- What priced it, which stays once it has a rate.
  plan_id uuid,
  rate_deck_id uuid,
  addon_id uuid,
  prefix text,
  rate numeric(14, 10),
  connect_fee numeric(14, 10),
  first_increment integer,
  next_increment integer,
  -- A customer's records of one month and key share an allowance, of seconds or pages.
  allowance_key text,
  allowance bigint,
  included_quantity integer not null default 0,
  -- What the carrier charges for it. Null where that is unknown.
  cost numeric(18, 6),
  primary key (partner_id, id)
);
create index usage_to_bill on usage_records (customer_id, month) where amount is null or amount is distinct from billed_amount;
create index on usage_records (partner_id, month, customer_id);
create index unrated_usage on usage_records (partner_id, started_at) where amount is null;
call isolate_tenants('usage_records', 'customer_id = current_customer_id()');
call confine_business_users('usage_records');
