-- One switch serves every partner, so it works through these functions instead of in a partner's scope.

-- The ports that may register.
create function switch_accounts() returns table (username text, device_id uuid, last_network_ip text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select sip_username, ports.device_id, ports.last_network_ip
    from ports join devices on devices.id = ports.device_id
   where ports.status = 'enabled' and devices.status = 'enabled';
end;

-- Takes the whole list: a port that is not in it is offline. Only the ports that differ from it are written.
create function record_registrations(registrations jsonb) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with seen as (
    select distinct on (username) *
      from jsonb_to_recordset(registrations)
           as entry (username text, ip text, user_agent text, expires_at timestamptz(3))
     where expires_at > now()
     order by username, expires_at desc, ip),
  changed as (
    select ports.id, seen.*
      from ports
      join devices on devices.id = ports.device_id
      left join seen on seen.username = sip_username and ports.status = 'enabled' and devices.status = 'enabled'
     where registered_until is distinct from seen.expires_at
        or (seen.username is not null
            and (last_network_ip, ports.user_agent) is distinct from (seen.ip, seen.user_agent))
     order by ports.device_id, port_number
       for no key update of ports)
  update ports
     set registered_until = changed.expires_at,
         last_registered = case when changed.username is null then last_registered else now() end,
         last_network_ip = coalesce(changed.ip, last_network_ip),
         user_agent = case when changed.username is null then ports.user_agent else changed.user_agent end
    from changed
   where changed.id = ports.id;
end;

-- A command is a job that the switch runs. It is handed out once: twice would reboot a phone twice. One that is
-- older than `lifetime` was left by a server that died, and nobody expects it any more.
create function take_switch_commands(lifetime interval) returns table (id uuid, payload jsonb)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from jobs where kind = 'switch_command' and run_at < now() - lifetime;
  update jobs set attempts = 1 where kind = 'switch_command' and run_at >= now() - lifetime and attempts = 0
  returning jobs.id, jobs.payload;
end;

create function acknowledge_switch_commands(ids uuid[]) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from jobs where kind = 'switch_command' and id = any(ids);
end;
