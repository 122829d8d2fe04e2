alter table phone_lines add premium_calling boolean not null default false;

-- The type is made anew. A restore loads its rows in the transaction that runs this, where PostgreSQL before 17 would
-- refuse a value that was added to it.
drop index international_calls;
alter type call_cost_type rename to former_cost_type;
create type call_cost_type as enum ('local', 'tollfree', 'international', 'premium');
alter table calls
  alter cost_type drop default,
  alter cost_type type call_cost_type using cost_type::text::call_cost_type,
  alter cost_type set default 'local';
drop type former_cost_type;
create index international_calls on calls (partner_id, start_time) include (customer_id, duration)
  where cost_type = 'international';
