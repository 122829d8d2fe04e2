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
