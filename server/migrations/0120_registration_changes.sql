-- A port or a line's own account is online while `registered_until` is set, and the server clears that once it has passed.
create index on ports (registered_until) where registered_until is not null;
create index on line_accounts (registered_until) where registered_until is not null;

create function expire_registrations(most integer) returns integer
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with of_ports as (
    update ports set registered_until = null, last_network_port = null, last_network_proto = null
     where id = any (array(select id from ports where registered_until <= now() limit most for no key update skip locked))
    returning id),
  of_lines as (
    update line_accounts set registered_until = null, last_network_port = null, last_network_proto = null
     where id = any (array(select id from line_accounts where registered_until <= now() limit most for no key update skip locked))
    returning id)
  select (select count(*) from of_ports) + (select count(*) from of_lines);
end;

create function registered_usernames() returns text[]
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return array(
    select sip_username from ports where registered_until is not null and partner_id in (select served_resellers())
    union all
    select sip_username from line_accounts where registered_until is not null and partner_id in (select served_resellers()));

drop function record_registrations, record_line_registrations;

create type registration as (username text, ip text, port integer, proto text, user_agent text, expires_at timestamptz(3));

-- Changes only the accounts that it is given, each once. One without `expires_at` goes offline.
-- Ports are locked first, and in their order, as everywhere.
create function record_registrations(registrations jsonb) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp set enable_seqscan = off
begin atomic
  with changed as (
    select ports.id, seen.*
      from jsonb_populate_recordset(null::registration, registrations) as seen join ports on sip_username = username
     where partner_id in (select served_resellers())
       and (registered_until is distinct from expires_at or expires_at is not null and
            (last_network_ip, last_network_port, last_network_proto, ports.user_agent) is distinct from (ip, port, proto, seen.user_agent))
       and (expires_at is null or status = 'enabled' and (select status = 'enabled' from devices where id = device_id))
     order by device_id, port_number for no key update of ports)
  update ports
     set registered_until = expires_at, last_network_port = port, last_network_proto = proto,
         last_network_ip = coalesce(ip, last_network_ip),
         last_registered = case when expires_at is null then last_registered else now() end,
         user_agent = case when expires_at is null then ports.user_agent else changed.user_agent end
    from changed where changed.id = ports.id;

  with changed as (
    select accounts.id, seen.*
      from jsonb_populate_recordset(null::registration, registrations) as seen
      join line_accounts as accounts on sip_username = username
     where partner_id in (select served_resellers())
       and (registered_until is distinct from expires_at or expires_at is not null and
            (last_network_ip, last_network_port, last_network_proto, accounts.user_agent) is distinct from (ip, port, proto, seen.user_agent))
     order by accounts.id for no key update of accounts)
  update line_accounts
     set registered_until = expires_at, last_network_port = port, last_network_proto = proto,
         last_network_ip = coalesce(ip, last_network_ip),
         last_registered = case when expires_at is null then last_registered else now() end,
         user_agent = case when expires_at is null then line_accounts.user_agent else changed.user_agent end
    from changed where changed.id = line_accounts.id;
end;
