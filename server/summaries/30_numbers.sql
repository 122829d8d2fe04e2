create view phone_numbers_facts with (security_invoker = true) as
  select numbers.id, numbers.partner_id, numbers.created_at, numbers.type::text, numbers.status::text, number, usage::text,
         city, rate_center, area_code, ported_in, customers.display_name as customer_name,
         coalesce(extensions.kind::text, usage::text) as used_as,
         numbers.status in ('enabled', 'disabled') and numbers.type <> 'external' and e911_status in ('disabled', 'failed')
           as lacks_e911,
         concat_ws(' ', numbers.search, search_key(customers.display_name)) as search,
         numbers.status = 'reseller_inventory' and port_order_id is null and coalesce(aging_until <= now(), true) as is_available,
         case when aging_until > now() then aging_until end as lapses_at
    from phone_numbers as numbers
    left join customers on customers.id = numbers.customer_id
    left join extensions on extensions.id = extension_id;
call keep_summary('phone_numbers', 'type, status, usage, ported_in, lacks_e911, is_available', '{number, type, used_as}',
  '{customer_name, rate_center, city, area_code}');
