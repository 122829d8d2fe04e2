create view subscriptions_facts with (security_invoker = true) as
  select held.id, held.partner_id, held.created_at, held.plan_id, held.plan_quantity, held.currency, held.starts_at,
         present.status, present.monthly_amount, customers.display_name as customer_name, plans.name as plan_name,
         customers.search || ' ' || search_key(plans.name) as search,
         next_moment(variadic array[held.starts_at, held.trial_end, ends_at] || monthly_steps) as lapses_at
    from subscriptions as held
    join current_subscriptions as present using (id)
    join customers on customers.id = held.customer_id
    join plans on plans.id = held.plan_id;
call keep_summary('subscriptions', 'status, plan_id, currency, monthly_amount',
  '{customer_name, plan_name, plan_quantity, monthly_amount, status, starts_at}');
