alter table subscriptions
  -- The plans that it was invoiced on before this one, oldest first, each with its number of terms.
  add earlier_plans jsonb not null default '[]',
  -- Null until the plan is changed. The billing cycles count from here.
  add plan_starts_at timestamptz(3);

create or replace view current_subscriptions with (security_invoker = true) as
  select id, customer_id, plan_id, plan_quantity, currency, sold_plan, sold_addons, sold_coupons, starts_at,
         trial_end, billing_cycles, cancelled_at, created_at, updated_at,
         least(cancelled_at, last_cycle_end) as ends_at,
         case when least(cancelled_at, last_cycle_end) <= now() then 'cancelled'
              when starts_at > now() then 'future'
              when trial_end > now() then 'in_trial'
              else 'active' end as status,
         -- A bigint would reach JavaScript as text. A double holds these whole numbers exactly.
         case when least(cancelled_at, last_cycle_end) <= now() then 0
              else monthly_amounts[width_bucket(now(), monthly_steps) + 1] end::double precision as monthly_amount,
         earlier_plans, plan_starts_at
    from subscriptions;
