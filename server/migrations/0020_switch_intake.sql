-- What the switch reports. It serves every partner, so these two tables are nobody's, and are reached only
-- through the functions below.

-- The events of the last 30 days: to know a repeat, and to tell a call's story whatever order it arrives in.
create table switch_events (
  id text primary key,
  type text not null,
  call_id text,
  at timestamptz(3) not null,
  event jsonb not null,
  received_at timestamptz(3) not null default clock_timestamp()
);
create index on switch_events (call_id);
create index on switch_events (received_at);
create index on switch_events (at) where type = 'switch.started';
alter table switch_events enable row level security;

-- Uploads that wait for the event which names them.
create table switch_media (
  id text primary key,
  content_type text not null,
  content bytea not null,
  received_at timestamptz(3) not null default clock_timestamp()
);
alter table switch_media alter content set storage external;
alter table switch_media enable row level security;

alter table calls
  add recording_id uuid,
  add foreign key (partner_id, recording_id) references files (partner_id, id) on delete set null (recording_id),
  add search text generated always as (
    coalesce(from_number, '') || ' ' || coalesce(to_number, '') || ' ' || coalesce(forwarded_to, '') || ' ' ||
    search_key(coalesce(from_name, ''))) stored;
create index on calls (recording_id) where recording_id is not null;

-- Returns the ids that are new.
create function remember_switch_events(events jsonb) returns setof text
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into switch_events (id, type, call_id, at, event)
  select sent ->> 'id', sent ->> 'type', case when sent ->> 'type' like 'call.%' then sent ->> 'call_id' end,
         (sent ->> 'at')::timestamptz, sent
    from jsonb_array_elements(events) as sent
      on conflict do nothing
  returning id;
end;

create function events_of_calls(call_ids text[]) returns setof jsonb
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select event from switch_events where call_id = any(call_ids);
end;

create function forget_stale_intake() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from switch_events where received_at < now() - interval '30 days';
  delete from switch_media where received_at < now() - interval '1 day';
end;

create function stage_switch_media(media_id text, media_type text, bytes bytea) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into switch_media (id, content_type, content) values (media_id, media_type, bytes)
      on conflict (id) do update
     set content_type = excluded.content_type, content = excluded.content, received_at = excluded.received_at;
end;

create function staged_switch_media(media_id text) returns table (content_type text, content bytea)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select content_type, content from switch_media where id = media_id;
end;

create function discard_switch_media(media_id text) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from switch_media where id = media_id;
end;

-- The only stored files that the switch may have: a greeting, and a fax that it is sending.
create function file_for_switch(wanted uuid) returns table (content_type text, content bytea)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select content_type, content from files
   where id = wanted
     and (exists (select from voicemail_boxes where greeting_file_id = wanted)
          or exists (select from fax_messages where file_id = wanted and awaits_report));
end;

create function partner_of_line(line_id uuid) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select partner_id from phone_lines where id = line_id);

-- Whose a number was at a time. It has no customer if none held it, and no line if it has changed hands since.
create function holder_of_number(digits text, held_at timestamptz)
  returns table (partner_id uuid, customer_id uuid, phone_line_id uuid) language sql stable
begin atomic
  select numbers.partner_id, held.customer_id, case when held.ended_at is null and held.id is not null then numbers.phone_line_id end
    from (select * from phone_numbers
           where number = digits and status not in ('ported_out', 'deleted') and type <> 'external'
          union all
          select * from phone_numbers where number = digits and status = 'deleted') as numbers
    left join number_assignments as held
      on held.number_id = numbers.id and held.started_at <= held_at and held_at < coalesce(held.ended_at, 'infinity')
   where held.id is not null or numbers.status <> 'deleted'
   order by held.id is null
   limit 1;
end;

-- In whose logs each call belongs. That is settled once: a call that is already logged keeps its parties.
create function call_parties(starts jsonb)
  returns table (call_id text, side call_side, partner_id uuid, customer_id uuid, phone_line_id uuid, number text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with started as (
    select entry.*, exists (select from calls where switch_call_id = entry.call_id offset 0) as is_logged,
           coalesce((select ports.phone_line_id from ports where sip_username = endpoint),
                    (select id from line_accounts where sip_username = endpoint)) as line_id
      from jsonb_to_recordset(starts)
           as entry (call_id text, endpoint text, from_number text, to_number text, start_time timestamptz))
  select call_id, logged.*
    from started cross join lateral (
      select side, partner_id, customer_id, phone_line_id, number from calls where switch_call_id = call_id offset 0) as logged
   where is_logged
  union all
  select call_id, 'caller', partner_id, customer_id, id,
         (select number from phone_numbers where phone_line_id = line_id and usage = 'primary_number')
    from started join phone_lines on phone_lines.id = line_id
   where not is_logged
  union all
  -- The account was removed before the call was reported. A call from outside may show any number, so proves nothing.
  select call_id, 'caller', holder.*, from_number
    from started cross join holder_of_number(from_number, start_time) as holder
   where not is_logged and line_id is null and endpoint <> 'trunk'
  union all
  select call_id, 'callee', holder.*, to_number
    from started cross join holder_of_number(to_number, start_time) as holder
   where not is_logged;
end;

-- Of two lines in one call, only one that records such calls gets the recording.
create function recording_parties(call_id text) returns table (id uuid, partner_id uuid, customer_id uuid)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select calls.id, calls.partner_id, calls.customer_id
    from calls left join phone_lines on phone_lines.id = phone_line_id
   where switch_call_id = call_id and recording_id is null
     and ((select count(*) from calls where switch_call_id = call_id) = 1
          or record_ondemand or case side when 'caller' then record_outbound else record_inbound end);
end;

-- A switch that is killed reports no end. Nobody knows how long its calls lasted, so their duration stays 0.
create function close_interrupted_calls() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update calls
     set ended_at = (select min(at) from switch_events where type = 'switch.started' and at > start_time),
         result = 'internal_error', cause = 'SWITCH_RESTARTED'
   where ended_at is null and start_time < (select max(at) from switch_events where type = 'switch.started');
end;

-- The audit log shows an end user only their own actions. This also gives them what staff did to their line, without
-- the name, and the server leaves out the fields that are not for them.
create function changes_before_call(call_id uuid, span interval)
  returns table (id uuid, created_at timestamptz, user_name text, action text, resource text, before jsonb, after jsonb)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select entry.id, entry.created_at,
         case when current_customer_id() is null or users.customer_id is not null
              then trim(first_name || ' ' || last_name) end,
         entry.action, resource, before, after
    from calls
    join audit_log as entry on (entry.partner_id, entry.customer_id) = (calls.partner_id, calls.customer_id)
    left join users on users.id = entry.user_id
   where calls.id = call_id and calls.partner_id = current_partner_id()
     and calls.customer_id = coalesce(current_customer_id(), calls.customer_id)
     and entry.created_at between start_time - span and start_time
     and (entry.action <> 'create' or resource = 'blocked_numbers')
     and (resource_id = calls.phone_line_id
          or calls.phone_line_id::text in (before ->> 'phone_line_id', after ->> 'phone_line_id')
          or (resource = 'customers' and after ? 'status')
          or resource_id in (
            select id from phone_numbers where phone_line_id = calls.phone_line_id
            union all select id from voicemail_boxes where phone_line_id = calls.phone_line_id
            union all select id from blocked_numbers where phone_line_id = calls.phone_line_id
            union all select unnest(array[id, device_id]) from ports where phone_line_id = calls.phone_line_id))
   order by entry.created_at desc
   limit 200;
end;

-- Registrations now keep the phone's port and transport too.
alter table ports add last_network_port integer, add last_network_proto text;
alter table line_accounts add last_network_port integer, add last_network_proto text;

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
     where registered_until is distinct from seen.expires_at
        or (seen.username is not null
            and (last_network_ip, last_network_port, last_network_proto, ports.user_agent)
                is distinct from (seen.ip, seen.port, seen.proto, seen.user_agent))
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
     where registered_until is distinct from seen.expires_at
        or (seen.username is not null
            and (last_network_ip, last_network_port, last_network_proto, line_accounts.user_agent)
                is distinct from (seen.ip, seen.port, seen.proto, seen.user_agent))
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
