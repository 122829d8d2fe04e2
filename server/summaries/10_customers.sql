create view customers_facts with (security_invoker = true) as
  select id, partner_id, created_at, type::text, status::text, display_name, first_name, email, account_number, search,
         balance, lines_in_service, lines_in_service > 0 and running = 0 as is_unbilled, lapses_at
    from customers
   cross join lateral (
     select coalesce(sum(monthly_amount) filter (where present.status = 'active'), 0) as balance,
            count(*) filter (where present.status <> 'cancelled') as running,
            min(next_moment(variadic array[held.starts_at, held.trial_end, ends_at] || monthly_steps)) as lapses_at
       from subscriptions as held join current_subscriptions as present using (id)
      where held.customer_id = customers.id) as billing
   cross join lateral (
     select count(*)::int as lines_in_service from phone_lines as lines
      where (lines.partner_id, lines.customer_id) = (customers.partner_id, customers.id) and lines.status = 'enabled') as service
   where status <> 'deleted';
call keep_summary('customers', 'type, status, is_unbilled',
  '{display_name, first_name, email, status, account_number, balance}');
call index_sort('customers_summary', 'created_at', only_where => 'is_unbilled');
call index_sort('customers_summary', 'display_name', only_where => 'is_unbilled');
call index_sort('customers_summary', 'account_number', only_where => 'is_unbilled');
call index_sort('customers_summary', 'lines_in_service', only_where => 'is_unbilled');
