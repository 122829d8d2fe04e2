-- The summaries of the lists that grow with the number of customers. Each view of facts gives its fields exactly as the
-- list's resource does.

-- What each is worked out from. These come first, and keep writers out while the summaries are filled.
call feed_summaries('customers', 'type, status, display_name, first_name, email, account_number, search, created_at',
  '{customers.id = id}');
call feed_summaries('customers', 'type, status, display_name, search', '{
  devices.customer_id = id, phone_numbers.customer_id = id, phone_lines.customer_id = id, subscriptions.customer_id = id,
  extensions.customer_id = id, ring_groups.customer_id = id, conference_bridges.customer_id = id}', 'false');
call feed_summaries('devices', 'customer_id, model_id, mac, status, byod, comment, created_at', '{devices.id = id}');
call feed_summaries('ports', 'device_id, phone_line_id, registered_until',
  '{devices.id = device_id, phone_lines.id = phone_line_id, extensions.phone_line_id = phone_line_id}',
  'row.registered_until is not null');
call feed_summaries('phone_numbers',
  'customer_id, phone_line_id, extension_id, number, type, status, usage, city, rate_center, area_code, e911_status,
   ported_in, search, created_at',
  '{phone_numbers.id = id, phone_lines.id = phone_line_id}');
call feed_summaries('phone_lines', 'customer_id, mode, status, created_at',
  '{phone_lines.id = id, customers.id = customer_id}');
call feed_summaries('line_accounts', 'registered_until', '{phone_lines.id = id, extensions.phone_line_id = id}',
  'row.registered_until is not null');
call feed_summaries('calls', 'phone_line_id, ended_at',
  '{phone_lines.id = phone_line_id, extensions.phone_line_id = phone_line_id}', 'row.ended_at is null');
call feed_summaries('subscriptions',
  'customer_id, plan_id, plan_quantity, currency, starts_at, trial_end, last_cycle_end, cancelled_at, monthly_amounts,
   monthly_steps, created_at',
  '{subscriptions.id = id, customers.id = customer_id}');
call feed_summaries('plans', 'name', '{subscriptions.plan_id = id}', 'false');
-- An extension's kind never changes, so the numbers that lead to it need no feed.
call feed_summaries('extensions', 'phone_line_id, extension, search, display_name, created_at',
  '{extensions.id = id, ring_groups.id = id, conference_bridges.id = id}');
call feed_summaries('ring_groups', 'enabled, strategy, created_at', '{ring_groups.id = id}');
call feed_summaries('conference_bridges', 'status, created_at', '{conference_bridges.id = id}');
call feed_summaries('bridge_calls', 'has_joined', '{conference_bridges.id = bridge_id}', 'row.has_joined');
call feed_summaries('audit_log', 'resource, created_at', '{audit_log.id = id}');

create index on conference_bridges (partner_id, customer_id);
create index on subscriptions (customer_id);

create function next_moment(variadic moments timestamptz[]) returns timestamptz language plpgsql stable as $$
begin
  return (select min(moment) from unnest(moments) as moment where moment > now());
end $$;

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

-- A migration that changes a device model calls rebuild_summary('devices').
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

create view phone_numbers_facts with (security_invoker = true) as
  select numbers.id, numbers.partner_id, numbers.created_at, numbers.type::text, numbers.status::text, number, usage::text,
         city, rate_center, area_code, ported_in, customers.display_name as customer_name,
         coalesce(extensions.kind::text, usage::text) as used_as,
         numbers.status in ('enabled', 'disabled') and numbers.type <> 'external' and e911_status in ('disabled', 'failed')
           as lacks_e911,
         concat_ws(' ', numbers.search, search_key(customers.display_name)) as search
    from phone_numbers as numbers
    left join customers on customers.id = numbers.customer_id
    left join extensions on extensions.id = extension_id;
call keep_summary('phone_numbers', 'type, status, usage, ported_in, lacks_e911', '{number, type, used_as}',
  '{customer_name, rate_center, city, area_code}');

create view phone_lines_facts with (security_invoker = true) as
  select lines.id, lines.partner_id, lines.created_at, lines.status::text, mode::text, number,
         customers.display_name as customer_name, customers.type::text as customer_type,
         coalesce(e911_status::text, 'disabled') as e911_status,
         lines.status = 'enabled' and coalesce(e911_status in ('disabled', 'failed'), true) as lacks_e911,
         online.until is not null as is_registered,
         case when exists (select from calls where phone_line_id = lines.id and ended_at is null) then 'live_call'
              when online.until is not null then 'registered' else 'offline' end as state,
         concat_ws(' ', number, search_key(customers.display_name)) as search, online.until as lapses_at
    from phone_lines as lines
    join customers on customers.id = lines.customer_id
    left join phone_numbers as main on main.phone_line_id = lines.id and usage = 'primary_number'
   cross join lateral (
     select max(registered_until) as until
       from (select registered_until from ports where phone_line_id = lines.id
             union all select registered_until from line_accounts where id = lines.id) as registrations
      where registered_until > now()) as online
   where customers.status <> 'deleted';
call keep_summary('phone_lines', 'status, mode, customer_type, lacks_e911, is_registered, state',
  '{customer_name, mode, status, state, e911_status}', '{number}');

create view extensions_facts with (security_invoker = true) as
  select entry.id, entry.partner_id, entry.created_at, kind::text, extension, entry.display_name, entry.search,
         customers.display_name as customer_name, coalesce(is_registered, false) as is_registered, state, lapses_at
    from extensions as entry
    join customers on customers.id = customer_id
    left join lateral (select * from phone_lines_facts where id = phone_line_id offset 0) as line on true;
call keep_summary('extensions', 'kind, is_registered, state', '{extension, display_name, customer_name}');

create view ring_groups_facts with (security_invoker = true) as
  select ring.id, ring.partner_id, ring.created_at, enabled, strategy::text, extension, entry.display_name, entry.search,
         customers.display_name as customer_name
    from ring_groups as ring
    join extensions as entry using (id)
    join customers on customers.id = entry.customer_id;
call keep_summary('ring_groups', 'enabled, strategy', '{extension, display_name, customer_name}');

create view conference_bridges_facts with (security_invoker = true) as
  select bridge.id, bridge.partner_id, bridge.created_at, extension, entry.display_name, entry.search,
         customers.display_name as customer_name,
         case when exists (select from bridge_calls where bridge_id = bridge.id and has_joined) then 'in_use'
              when bridge.status = 'enabled' then 'available' else 'disabled' end as state
    from conference_bridges as bridge
    join extensions as entry using (id)
    join customers on customers.id = entry.customer_id;
call keep_summary('conference_bridges', 'state', '{extension, display_name, customer_name}');

create view audit_log_facts with (security_invoker = true) as select id, partner_id, created_at, resource from audit_log;
call keep_summary('audit_log', 'resource');

-- Last, since it keeps readers out too.
drop index subscriptions_partner_id_customer_id_idx;
