create type call_side as enum ('caller', 'callee');
create type call_direction as enum ('inbound', 'outbound', 'local');
create type call_type as enum ('voice', 'fax');
create type call_cost_type as enum ('local', 'tollfree', 'international');
create type call_result as enum (
  'unknown', 'missed', 'voicemail', 'rejected', 'blocked', 'connected', 'no_answer', 'busy',
  'international_disabled', 'fax_send_error', 'fax_receipt_error', 'fax_sent', 'fax_received', 'call_failed',
  'internal_error', 'device_offline', 'restricted_number', 'hangup', 'international_restriction',
  'poor_line_quality');

-- One party's record of a call, so a call between two lines has two. Numbers are E.164 digits without the plus,
-- or a short code as it was dialled.
create table calls (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  -- Null for a call to a number that no customer held.
  customer_id uuid,
  -- No foreign key: a call outlives its line, whose deletion must not rewrite years of them.
  phone_line_id uuid,
  switch_call_id text not null,
  side call_side not null,
  direction call_direction not null,
  type call_type not null default 'voice',
  cost_type call_cost_type not null default 'local',
  -- The party's own number.
  number text,
  from_number text,
  from_name text,
  caller_id_number text,
  to_number text,
  sip_to_user text,
  forwarded_to text,
  start_time timestamptz(3) not null,
  answered_at timestamptz(3),
  -- Null while the call is live.
  ended_at timestamptz(3),
  duration integer not null default 0 check (duration >= 0),
  result call_result not null default 'unknown',
  cause text,
  sip_code integer,
  codec text,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (switch_call_id, side),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
-- Each log is read newest first, straight from one of these.
create index on calls (partner_id, start_time desc, id desc);
create index on calls (customer_id, start_time desc, id desc);
create index on calls (phone_line_id, start_time desc);
create index on calls (number, start_time desc);
-- These two stay small however long the history grows.
create index live_calls on calls (phone_line_id) where ended_at is null;
create index international_calls on calls (partner_id, start_time) include (customer_id, duration)
  where cost_type = 'international';
-- The rule of isolate_tenants, written as a `case`. The planner takes the usual `or` to pass one row in 200, and
-- would then sort all of a partner's calls for each batch of an export instead of reading on in an index.
alter table calls enable row level security;
create policy tenant on calls using (
  partner_id = current_partner_id()
  and case when current_customer_id() is null then true else customer_id = current_customer_id() end);
create trigger touch before update on calls for each row execute function touch_updated_at();
