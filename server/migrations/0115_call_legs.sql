-- Each stretch of a call that a customer's phone or setting made: to the carrier, onward here, or to whoever answered.
create table call_legs (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  switch_call_id text not null,
  switch_leg_id text not null,
  reason text not null,
  -- The line that dialed or passed the call on, and pays. Null where the customer itself does. It may be deleted since.
  phone_line_id uuid,
  destination destination not null,
  through_carrier boolean not null,
  cost_type call_cost_type not null,
  start_time timestamptz(3) not null,
  answered_at timestamptz(3),
  ended_at timestamptz(3),
  duration integer not null check (duration >= 0),
  unique (switch_call_id, switch_leg_id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create index on call_legs (customer_id, start_time) where through_carrier;
create index live_legs on call_legs (start_time) where ended_at is null;
call isolate_tenants('call_legs', 'customer_id = current_customer_id()');
call confine_business_users('call_legs',
  $$(select own_line_id()) in (phone_line_id, (destination ->> 'id')::uuid)$$);

create or replace function close_interrupted_calls() returns void
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  starts constant timestamptz[] := array(
    select at from switch_events where type = 'switch.started' and switch_name = current_switch() order by at);
  latest constant timestamptz := starts[cardinality(starts)];
begin
  update calls
     set ended_at = (select min(at) from unnest(starts) as at where at > start_time),
         result = 'internal_error', cause = 'SWITCH_RESTARTED'
   where ended_at is null and start_time < latest and is_served(partner_id, start_time);
  update call_legs set ended_at = (select min(at) from unnest(starts) as at where at > start_time)
   where ended_at is null and start_time < latest and is_served(partner_id, start_time);
end $$;
