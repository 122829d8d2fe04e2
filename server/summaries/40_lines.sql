create view phone_lines_facts with (security_invoker = true) as
  select lines.id, lines.partner_id, lines.created_at, lines.status::text, mode::text, number, names.name,
         customers.display_name as customer_name, customers.type::text as customer_type,
         coalesce(e911_status::text, 'disabled') as e911_status,
         lines.status = 'enabled' and coalesce(e911_status in ('disabled', 'failed'), true) as lacks_e911,
         online.until is not null as is_registered,
         case when exists (select from calls where phone_line_id = lines.id and ended_at is null) then 'live_call'
              when online.until is not null then 'registered' else 'offline' end as state,
         concat_ws(' ', number, search_key(customers.display_name), search_key(names.name), names.extension) as search,
         online.until as lapses_at
    from phone_lines as lines
    join customers on customers.id = lines.customer_id
    left join line_names as names on names.id = lines.id
    left join phone_numbers as main on main.phone_line_id = lines.id and usage = 'primary_number'
   cross join lateral (
     select max(registered_until) as until
       from (select registered_until from ports where phone_line_id = lines.id
             union all select registered_until from line_accounts where id = lines.id) as registrations
      where registered_until > now()) as online
   where customers.status <> 'deleted';
call keep_summary('phone_lines', 'status, mode, customer_type, lacks_e911, is_registered, state',
  '{customer_name, mode, status, state, e911_status}', '{number, name}');
