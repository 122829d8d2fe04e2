-- Each lateral query gives one row, so that as a left join the planner drops it from a query that reads none of its columns.
create view customers_facts with (security_invoker = true) as
  select id, partner_id, created_at, updated_at, account_number, type, status, first_name, last_name, business_name,
         display_name, email, phone, phone_extension, currency, language, timezone, portal_access, labels, search,
         external_id, office_rights,
         balance, subscribed, upcoming_balance, lines_in_service,
         lines_in_service > 0 and running = 0 as is_unbilled,
         (select min(next_change_of(held)) from subscriptions as held where held.customer_id = customers.id) as lapses_at
    from customers
    left join lateral (
      select coalesce(sum(monthly_amount) filter (where held.status = 'active'), 0) as balance,
             count(*) filter (where held.status = 'active') > 0 as subscribed,
             sum(monthly_amount) filter (where held.status in ('in_trial', 'future')) as upcoming_balance,
             count(*) filter (where held.status <> 'cancelled') as running
        from current_subscriptions as held where held.customer_id = customers.id) as billing on true
    left join lateral (
      select count(*)::int as lines_in_service from phone_lines as lines
       where (lines.partner_id, lines.customer_id) = (customers.partner_id, customers.id) and lines.status = 'enabled') as service
      on true
   where status <> 'deleted';
-- The balance is null to some callers, so it sorts as a nullable field does.
call keep_summary('customers', 'type, status, is_unbilled',
  '{display_name, first_name, email, status, account_number}', '{balance}', others => '{lines_in_service}');
call index_sort('customers_summary', 'created_at', only_where => 'is_unbilled');
call index_sort('customers_summary', 'display_name', only_where => 'is_unbilled');
call index_sort('customers_summary', 'account_number', only_where => 'is_unbilled');
call index_sort('customers_summary', 'lines_in_service', only_where => 'is_unbilled');
