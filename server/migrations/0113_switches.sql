-- An installation may have several switches. Each reseller is homed on one, and no other learns anything of it.
create table switches (
  name text primary key,
  -- Both are null for `default`, which has the server's own settings.
  token_hash text unique,
  sip_server text,
  created_at timestamptz(3) not null default clock_timestamp(),
  last_seen_at timestamptz(3),
  -- What the operator was last told of it.
  reported_state text not null default 'ok',
  -- Its snapshot's versions count only within one epoch.
  epoch uuid not null default gen_random_uuid(),
  sent_version bigint not null default 0,
  applied_version bigint
);
insert into switches (name) values ('default');
call keep_to_operators('switches');

-- A reseller without a row is on `default`, with the switch's own trunk or its carrier account's.
create table reseller_homes (
  reseller_id uuid primary key references partners,
  switch_name text not null default 'default' references switches,
  former_switch text references switches on delete set null,
  moved_at timestamptz(3),
  -- Sealed, for it has a password.
  trunk text
);
call keep_to_operators('reseller_homes');

-- Sealed too. Null unless the chosen connection signs in with a password.
alter table carrier_accounts add trunk text;
drop trigger audit on carrier_accounts;
create trigger audit after insert or update or delete on carrier_accounts for each row
  when (current_user_id() is not null) execute function audit_change('{api_key,trunk}');

create function current_switch() returns text language sql stable
  return coalesce(nullif(current_setting('app.switch', true), ''), 'default');

create function switch_of(reseller uuid) returns text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce((select switch_name from reseller_homes where reseller_id = reseller), 'default');

-- Whether the switch that is asking has this reseller, or had it at that time and may still have something to report.
create function is_served(reseller uuid, at timestamptz default 'infinity') returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select switch_name = current_switch() or coalesce(former_switch = current_switch() and at < moved_at and moved_at > now() - interval '30 days', false)
       from reseller_homes where reseller_id = reseller),
    current_switch() = 'default');

create function served_resellers() returns setof uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id from partners where is_served(id);
end;

-- Where the reseller's phones register, unless that is the server's own setting.
create function own_sip_server() returns text
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select sip_server from switches where name = switch_of(current_partner_id()));

create function homes() returns table (reseller uuid, reseller_name text, switch_name text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, name, switch_of(id) from partners order by created_at;
end;

create function sealed_trunks(reseller uuid) returns table (operator text, carrier_account text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select (select trunk from reseller_homes where reseller_id = reseller), (select trunk from carrier_accounts where partner_id = reseller);
end;

create function partner_of_customer(customer uuid) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select partner_id from customers where id = customer);

alter table switch_events add switch_name text not null default 'default',
  drop constraint switch_events_pkey, add primary key (switch_name, id);
alter table switch_events alter switch_name set default current_switch();

create or replace function events_of_calls(call_ids text[]) returns setof jsonb
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select event from switch_events where call_id = any (call_ids) and switch_name = current_switch();
end;

create or replace function acknowledge_switch_commands(ids uuid[]) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from jobs where kind = 'switch_command' and id = any (ids) and is_served(partner_id);
end;

drop function take_switch_commands, take_queued_faxes;
create function take_switch_commands(lifetime interval) returns table (id uuid, partner_id uuid, payload jsonb)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from jobs where kind = 'switch_command' and run_at < now() - lifetime;
  update jobs set attempts = 1 where kind = 'switch_command' and run_at >= now() - lifetime and attempts = 0
     and is_served(partner_id)
  returning jobs.id, jobs.partner_id, jobs.payload;
end;

create function take_queued_faxes(lifetime interval)
  returns table (id uuid, partner_id uuid, line_id uuid, from_number text, to_number text, file_id uuid, content_type text)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update fax_messages set delivery_status = 'failed', failure_reason = fax_refusal(phone_line_id)
   where delivery_status = 'queued' and fax_refusal(phone_line_id) is not null;
  update fax_messages set delivery_status = 'sending', awaits_report = true
    from files
   where files.id = fax_messages.file_id
     and delivery_status = 'queued' and fax_messages.created_at >= now() - lifetime and is_served(fax_messages.partner_id)
  returning fax_messages.id, fax_messages.partner_id, fax_messages.phone_line_id, fax_messages.from_number, fax_messages.to_number,
            files.id, files.content_type;
end;

create or replace function sip_accounts()
  returns table (username text, sealed_password text, line_id uuid, codecs text[], number text, is_enabled boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select sip_username, sip_password, line_id, codecs, coalesce(number, stand_in_number(line_id)), is_enabled
    from (select sip_username, sip_password, phone_line_id as line_id, sip_codecs as codecs,
                 ports.status = 'enabled' and devices.status = 'enabled' as is_enabled
            from ports join devices on devices.id = ports.device_id
           where sip_password is not null and devices.status in ('enabled', 'disabled')
             and ports.partner_id in (select served_resellers())
          union all
          select sip_username, sip_password, id, '{}', true from line_accounts
           where partner_id in (select served_resellers())) accounts
    left join phone_numbers on phone_line_id = line_id and usage = 'primary_number'
   order by sip_username;
end;

create or replace function voicemail_lamps() returns table (line_id uuid, unread integer, heard integer)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select phone_line_id, count(*) filter (where read_at is null), count(read_at)
    from voicemail_messages left join vacated_lines on vacated_lines.id = phone_line_id
   where status = 'new' and created_at >= coalesce(history_from, '-infinity')
     and voicemail_messages.partner_id in (select served_resellers())
   group by phone_line_id;
end;

create or replace function record_registrations(registrations jsonb) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with seen as (
    select distinct on (username) *
      from jsonb_to_recordset(registrations)
           as entry (username text, ip text, port integer, proto text, user_agent text, expires_at timestamptz(3))
     where expires_at > now()
     order by username, expires_at desc, ip),
  changed as (
    select ports.id, seen.*
      from ports
      join devices on devices.id = ports.device_id
      left join seen on seen.username = sip_username and ports.status = 'enabled' and devices.status = 'enabled'
     where ports.partner_id in (select served_resellers())
       and (registered_until is distinct from seen.expires_at
        or (seen.username is not null
            and (last_network_ip, last_network_port, last_network_proto, ports.user_agent)
                is distinct from (seen.ip, seen.port, seen.proto, seen.user_agent)))
     order by ports.device_id, port_number
       for no key update of ports)
  update ports
     set registered_until = changed.expires_at,
         last_registered = case when changed.username is null then last_registered else now() end,
         last_network_ip = coalesce(changed.ip, last_network_ip),
         last_network_port = changed.port,
         last_network_proto = changed.proto,
         user_agent = case when changed.username is null then ports.user_agent else changed.user_agent end
    from changed
   where changed.id = ports.id;
end;

create or replace function record_line_registrations(registrations jsonb) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with seen as (
    select distinct on (username) *
      from jsonb_to_recordset(registrations)
           as entry (username text, ip text, port integer, proto text, user_agent text, expires_at timestamptz(3))
     where expires_at > now()
     order by username, expires_at desc, ip),
  changed as (
    select line_accounts.id, seen.*
      from line_accounts left join seen on seen.username = sip_username
     where partner_id in (select served_resellers())
       and (registered_until is distinct from seen.expires_at
        or (seen.username is not null
            and (last_network_ip, last_network_port, last_network_proto, line_accounts.user_agent)
                is distinct from (seen.ip, seen.port, seen.proto, seen.user_agent)))
     order by line_accounts.id
       for no key update of line_accounts)
  update line_accounts
     set registered_until = changed.expires_at,
         last_registered = case when changed.username is null then last_registered else now() end,
         last_network_ip = coalesce(changed.ip, last_network_ip),
         last_network_port = changed.port,
         last_network_proto = changed.proto,
         user_agent = case when changed.username is null then line_accounts.user_agent else changed.user_agent end
    from changed
   where changed.id = line_accounts.id;
end;

create or replace function file_for_switch(wanted uuid) returns table (content_type text, content bytea)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select content_type, content from files
   where id = wanted and is_served(partner_id)
     and (exists (select from voicemail_boxes where greeting_file_id = wanted)
          or exists (select from fax_messages where file_id = wanted and awaits_report));
end;

create or replace function recording_parties(call_id text) returns table (id uuid, partner_id uuid, customer_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select calls.id, calls.partner_id, calls.customer_id
    from calls left join phone_lines on phone_lines.id = calls.phone_line_id
   where switch_call_id = call_id and recording_id is null and is_served(calls.partner_id, start_time)
     and ((select count(*) from calls where switch_call_id = call_id) = 1 or record_ondemand
          or case side when 'caller' then record_outbound else record_inbound end);
end;

create or replace function fax_of_file(wanted uuid) returns table (partner_id uuid, refusal text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select fax.partner_id, fax_refusal(fax.phone_line_id)
    from fax_messages as fax
   where fax.file_id = wanted and fax.awaits_report and is_served(fax.partner_id);
end;

create or replace function forget_ended_bridge_calls() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from bridge_calls
   where exists (select from switch_events as seen where seen.call_id = bridge_calls.call_id and type = 'call.ended')
      or created_at < (select max(at) from switch_events where type = 'switch.started' and switch_name = switch_of(partner_id))
      or created_at < now() - interval '1 day';
end;

-- The resellers of this switch that have an entry for one of the numbers.
create function resellers_holding(numbers text[]) returns setof uuid
  language plpgsql stable rows 1 security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select distinct partner_id from phone_numbers
     where number = any (numbers) and status in ('reseller_inventory', 'enabled', 'disabled') and type <> 'external'
       and is_served(partner_id);
end $$;

-- A call to a reseller on another switch goes through the carrier, and that switch reports its side.
create or replace function holder_of_number(digits text, held_at timestamptz, caller uuid)
  returns table (partner_id uuid, customer_id uuid, phone_line_id uuid) language sql stable
begin atomic
  select numbers.partner_id, held.customer_id, case when held.ended_at is null and held.id is not null then numbers.phone_line_id end
    from (select id, partner_id, phone_line_id, status, proof from phone_numbers
           where number = digits and status not in ('pending', 'ported_out', 'deleted') and type <> 'external'
          union all
          select id, partner_id, phone_line_id, status, proof from phone_numbers
           where number = digits and status = 'deleted') as numbers
    left join number_assignments as held
      on held.number_id = numbers.id and held.started_at <= held_at and held_at < coalesce(held.ended_at, 'infinity')
   where (held.id is not null or numbers.status <> 'deleted') and is_reached(proof, numbers.partner_id, caller)
     and is_served(numbers.partner_id, held_at)
   order by is_proven(proof) desc, held.id is null
   limit 1;
end;

-- `trunk_of` is the reseller whose own trunk an outside call came by. It reaches their claims, and nobody else's numbers.
create or replace function call_parties(starts jsonb)
  returns table (call_id text, side call_side, partner_id uuid, customer_id uuid, phone_line_id uuid, number text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with started as (
    select entry.*, exists (select from calls where switch_call_id = entry.call_id offset 0) as is_logged,
           calling_line(call_id, endpoint) as line_id
      from jsonb_to_recordset(starts)
           as entry (call_id text, endpoint text, from_number text, to_number text, start_time timestamptz, trunk_of uuid)),
  callers as (
    select call_id, partner_id, customer_id, id as phone_line_id,
           (select number from phone_numbers where phone_line_id = line_id and usage = 'primary_number') as number
      from started join phone_lines on phone_lines.id = line_id
     where not is_logged and is_served(partner_id, start_time)
    union all
    -- The account was removed before the call was reported. A call from outside may show any number, so proves nothing.
    select call_id, holder.*, from_number
      from started cross join holder_of_number(from_number, start_time, null) as holder
     where not is_logged and line_id is null and endpoint <> 'trunk')
  select call_id, logged.*
    from started cross join lateral (
      select side, partner_id, customer_id, phone_line_id, number from calls where switch_call_id = call_id offset 0) as logged
   where is_logged and is_served(partner_id, start_time)
  union all
  select call_id, 'caller', partner_id, customer_id, phone_line_id, number from callers
  union all
  select call_id, 'callee', holder.*, to_number
    from started left join callers using (call_id)
   cross join holder_of_number(to_number, start_time, coalesce(callers.partner_id, trunk_of)) as holder
   where not is_logged and holder.partner_id = coalesce(trunk_of, holder.partner_id);
end;

create or replace function called_extensions(starts jsonb)
  returns table (call_id text, partner_id uuid, customer_id uuid, phone_line_id uuid, number text, extension_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with started as (
    select entry.*, caller.partner_id as caller_partner_id, caller.customer_id as caller_customer_id
      from jsonb_to_recordset(starts) as entry (call_id text, endpoint text, to_number text, start_time timestamptz, trunk_of uuid)
      left join lateral (
        select partner_id, customer_id from phone_lines where id = calling_line(call_id, endpoint) offset 0) as caller on true
     where not exists (select from calls where switch_call_id = entry.call_id offset 0))
  select call_id, called.partner_id, called.customer_id, called.phone_line_id, to_number, called.id
    from started
    join extensions as called
      on (called.partner_id, called.customer_id, called.extension) = (caller_partner_id, caller_customer_id, to_number)
   -- The test of emergency calling leaves the switch, even where an extension has its digits.
   where length(to_number) <= 6 and to_number <> '933' and is_served(called.partner_id, start_time)
  union all
  select call_id, held.partner_id, held.customer_id, null, to_number, held.extension_id
    from started
   cross join holders_of_numbers(array[to_number], coalesce(caller_partner_id, trunk_of)) as holder
    join phone_numbers as held on (held.number, held.partner_id) = (holder.number, holder.partner_id)
   where held.extension_id is not null and is_served(held.partner_id, start_time)
     and held.partner_id = coalesce(trunk_of, held.partner_id);
end;
