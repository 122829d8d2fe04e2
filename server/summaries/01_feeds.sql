-- The columns that the summaries' fields follow from. These come first, and keep writers out while the summaries are filled.
call feed_summaries('customers', 'type, status, display_name, first_name, email, account_number, search, created_at',
  '{customers.id = id}');
call feed_summaries('customers', 'type, status, display_name, search', '{
  devices.customer_id = id, phone_numbers.customer_id = id, phone_lines.customer_id = id, subscriptions.customer_id = id,
  extensions.customer_id = id}', 'update');
call feed_summaries('devices', 'customer_id, model_id, mac, status, byod, comment, created_at', '{devices.id = id}');
call feed_summaries('ports', 'phone_line_id, registered_until is null',
  '{devices.id = device_id, phone_lines.id = phone_line_id, extensions.phone_line_id = phone_line_id}');
call feed_summaries('phone_numbers',
  'customer_id, phone_line_id, extension_id, destination, number, type, status, usage, city, rate_center, area_code, e911_status,
   ported_in, friendly_name, port_order_id, aging_until, search, created_at',
  '{phone_numbers.id = id, phone_lines.id = phone_line_id}');
call feed_summaries('phone_lines', 'customer_id, name, mode, status, created_at',
  '{phone_lines.id = id, customers.id = customer_id}');
call feed_summaries('line_accounts', 'registered_until is null', '{phone_lines.id = id, extensions.phone_line_id = id}');
call feed_summaries('softphones', 'registered_until is null',
  '{phone_lines.id = phone_line_id, extensions.phone_line_id = phone_line_id}');
call feed_summaries('subscriptions',
  'customer_id, plan_id, plan_quantity, currency, starts_at, trial_end, last_cycle_end, cancelled_at, monthly_amounts,
   monthly_steps, created_at',
  '{subscriptions.id = id, customers.id = customer_id}');
call feed_summaries('plans', 'name', '{subscriptions.plan_id = id}', 'update');
-- An extension's kind never changes, so the numbers that lead to it need no feed.
call feed_summaries('extensions', 'phone_line_id, location_id, extension, search, display_name, created_at',
  '{extensions.id = id, phone_lines.id = phone_line_id}');
call feed_summaries('locations', 'emergency_number_id', '{phone_lines.customer_id = customer_id}', 'update');
call feed_summaries('locations', 'number_id, emergency_number_id',
  '{phone_numbers.id = number_id, phone_numbers.id = emergency_number_id}');
call feed_summaries('shared_mailboxes', 'id', '{phone_lines.id = id}');
call feed_summaries('users', 'phone_line_id, first_name, last_name', '{phone_lines.id = phone_line_id}');
