-- Suspending a number stops only its incoming calls, so it can still call 911. One that is being ported out is not in stock.
create view phone_numbers_facts with (security_invoker = true) as
  select numbers.id, numbers.partner_id, numbers.customer_id, numbers.phone_line_id, numbers.created_at, numbers.updated_at,
         numbers.type, numbers.status, number, number_display, number_national, order_error, usage, proof, ported_in,
         port_order_id, friendly_name, cnam, country, state, city, rate_center, lata, area_code, aging_until, extension_id,
         destination as stored_destination, e911enabled, e911address_id, e911_status, e911_error,
         customers.display_name as customer_name, extensions.display_name as extension_name,
         coalesce(extensions.kind::text, case when usage <> 'unassigned' or numbers.customer_id is null then null
           when destination is not null then 'call_flow'
           when exists (select from locations where number_id = numbers.id offset 0)
             or exists (select from locations where emergency_number_id = numbers.id offset 0) then 'location' end, usage::text)
           as used_as,
         numbers.status in ('enabled', 'disabled') and numbers.type <> 'external' and e911_status in ('disabled', 'failed')
           as lacks_e911,
         is_in_stock, is_aging, is_in_stock and not is_aging as is_available,
         concat_ws(' ', numbers.search, search_key(customers.display_name)) as search,
         case when is_aging then aging_until end as lapses_at
    from phone_numbers as numbers
    left join customers on customers.id = numbers.customer_id
    left join extensions on extensions.id = extension_id,
    lateral (select numbers.status = 'reseller_inventory' and port_order_id is null as is_in_stock,
                    coalesce(aging_until > now(), false) as is_aging) as stock;
call keep_summary('phone_numbers', 'type, status, usage, ported_in, lacks_e911, is_available', '{number, type, used_as}',
  '{customer_name, rate_center, city, area_code}');
