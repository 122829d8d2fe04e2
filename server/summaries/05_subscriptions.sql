create or replace function next_change_of(held subscriptions) returns timestamptz language plpgsql stable as $$
begin
  return (select min(moment)
            from unnest(array[held.starts_at, held.trial_end, held.last_cycle_end, held.cancelled_at] || held.monthly_steps) as moment
           where moment > now());
end $$;

create view subscriptions_facts with (security_invoker = true) as
  select present.id, plans.partner_id, present.created_at, present.updated_at, customer_id, plan_id, plan_quantity,
         present.currency, present.status, monthly_amount, sold_plan, sold_addons, sold_coupons, earlier_plans, starts_at,
         plan_starts_at, trial_end, present.billing_cycles, cancelled_at, ends_at,
         customers.display_name as customer_name, plans.name as plan_name,
         customers.search || ' ' || search_key(plans.name) as search,
         (select follows_service from subscriptions as held where held.id = present.id) as follows_service,
         (select next_change_of(held) from subscriptions as held where held.id = present.id) as lapses_at
    from current_subscriptions as present
    join customers on customers.id = customer_id
    join plans on plans.id = plan_id;
call keep_summary('subscriptions', 'status, plan_id, currency, monthly_amount',
  '{customer_name, plan_name, plan_quantity, monthly_amount, status, starts_at}');
