-- Device models have no feed: a migration that changes one calls drop_summaries().
create view devices_facts with (security_invoker = true) as
  select devices.id, devices.partner_id, devices.created_at, devices.updated_at, devices.status, devices.labels,
         devices.custom_settings, customer_id, e911address_id, model_id, mac, byod, auto_provision,
         brand_name, model_name, total_ports, customers.display_name as customer_name,
         -- Blanked here rather than in the answer, so that an end user cannot filter or sort by it either.
         case when current_customer_id() is null then comment end as comment,
         -- Without the offset, the planner reads every port that is online for the sake of one page.
         exists (select from ports where device_id = devices.id and registered_until is not null offset 0) as is_registered,
         concat_ws(' ', lower(mac), models.search, search_key(customers.display_name)) as search
    from devices
    join device_models as models on models.id = model_id
    left join customers on customers.id = devices.customer_id;
call keep_summary('devices', 'status, byod, is_registered', '{mac, brand_name, model_name, total_ports}',
  '{customer_name, comment}');
