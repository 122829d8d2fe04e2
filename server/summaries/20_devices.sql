-- Device models have no feed: a migration that changes one calls drop_summaries().
create view devices_facts with (security_invoker = true) as
  select devices.id, devices.partner_id, devices.created_at, devices.status::text, mac, byod, comment, brand_name, model_name,
         total_ports, customers.display_name as customer_name, online.until is not null as is_registered,
         concat_ws(' ', lower(mac), models.search, search_key(customers.display_name)) as search, online.until as lapses_at
    from devices
    join device_models as models on models.id = model_id
    left join customers on customers.id = devices.customer_id
   cross join lateral (
     select max(registered_until) as until from ports where device_id = devices.id and registered_until > now()) as online;
call keep_summary('devices', 'status, byod, is_registered', '{mac, brand_name, model_name, total_ports}',
  '{customer_name, comment}');
