-- A login of one person's, on a line: for the phone in a browser, or for an app. It has ended once it has no password.
-- The row then stays for a while, since a switch may report its calls late, and they must still be its line's.
create table softphones (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  phone_line_id uuid not null,
  kind text not null check (kind in ('browser', 'app')),
  name text,
  -- Null where staff have added an app.
  user_id uuid,
  session_id uuid,
  lapses_at timestamptz(3),
  ended_at timestamptz(3),
  sip_username text not null unique,
  sip_password text,
  registered_until timestamptz(3),
  last_registered timestamptz(3),
  last_network_ip text,
  last_network_port integer,
  last_network_proto text,
  user_agent text,
  created_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, customer_id, phone_line_id) references phone_lines (partner_id, customer_id, id) on delete cascade,
  foreign key (partner_id, user_id) references users (partner_id, id) on delete set null (user_id),
  foreign key (partner_id, session_id) references sessions (partner_id, id) on delete set null (session_id)
);
create index on softphones (phone_line_id);
create index on softphones (lower(sip_username));
create index on softphones (user_id);
create index on softphones (session_id);
call isolate_tenants('softphones', 'customer_id = current_customer_id()');
call confine_business_users('softphones', 'phone_line_id = (select own_line_id())');

create function end_softphone() returns trigger language plpgsql as $$
begin
  new.sip_password := null;
  new.registered_until := null;
  new.ended_at := now();
  return new;
end $$;
create trigger ends before update on softphones for each row
  when (old.sip_password is not null and (
    new.sip_password is null or new.user_id is distinct from old.user_id or new.session_id is distinct from old.session_id))
  execute function end_softphone();

-- A user who is given another address may be another person.
create function end_softphones_of_user() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  update softphones set sip_password = null where user_id = new.id and sip_password is not null;
  return null;
end $$;
create trigger end_softphones after update of email on users for each row
  when (lower(old.email) <> lower(new.email)) execute function end_softphones_of_user();

create trigger feed_documents after insert on softphones for each row execute function note_stale_customer();
create trigger feed_documents_update after update on softphones for each row
  when (old.sip_password is distinct from new.sip_password) execute function note_stale_customer();
create trigger tell_switch after insert or delete on softphones for each row execute function note_switch_change('accounts');
create trigger tell_switch_update after update on softphones for each row
  when (old.sip_password is distinct from new.sip_password) execute function note_switch_change('accounts');

create function lapse_softphones() returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update softphones
     set registered_until = null, sip_password = case when lapses_at <= now() then null else sip_password end
   where id = any (array(
     select id from softphones where sip_password is not null and least(lapses_at, registered_until) <= now()
        for no key update skip locked));
  delete from softphones where id = any (array(
    select id from softphones where ended_at < now() - interval '30 days' for update skip locked));
end;

create function record_softphone_registrations(registrations jsonb) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  with changed as (
    select softphones.id, seen.*
      from jsonb_populate_recordset(null::registration, registrations) as seen join softphones on sip_username = username
     where partner_id in (select served_resellers()) and sip_password is not null
       and (registered_until is distinct from expires_at or expires_at is not null and last_network_ip is distinct from ip)
     order by softphones.id for no key update of softphones)
  update softphones
     set registered_until = expires_at, last_network_port = port, last_network_proto = proto,
         last_network_ip = coalesce(ip, last_network_ip),
         last_registered = case when expires_at is null then last_registered else now() end,
         user_agent = case when expires_at is null then softphones.user_agent else changed.user_agent end
    from changed where changed.id = softphones.id;
end;

create or replace function registered_usernames() returns text[]
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return array(
    select sip_username from (
      select partner_id, sip_username, registered_until from ports
      union all select partner_id, sip_username, registered_until from line_accounts
      union all select partner_id, sip_username, registered_until from softphones) as accounts
     where registered_until is not null and partner_id in (select served_resellers()));

create or replace function calling_line(call_id text, endpoint text) returns uuid language plpgsql stable as $$
begin
  if endpoint = 'fax' and call_id ~ '^fax-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return (select phone_line_id from fax_messages where id = (select fax_of_command(substr(call_id, 5)::uuid)));
  end if;
  return coalesce((select phone_line_id from ports where sip_username = endpoint),
                  (select id from line_accounts where sip_username = endpoint),
                  (select phone_line_id from softphones where sip_username = endpoint));
end $$;

create or replace function claim_sip_username(wanted text) returns boolean
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  perform pg_advisory_xact_lock(hashtext('sip usernames'));
  return not exists (select from ports where lower(sip_username) = lower(wanted) and sip_username is not null)
     and not exists (select from line_accounts where lower(sip_username) = lower(wanted))
     and not exists (select from softphones where lower(sip_username) = lower(wanted));
end $$;

create or replace function line_of_account(username text) returns table (partner_id uuid, line_id uuid, is_enabled boolean)
  language plpgsql stable security definer rows 1 set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select ports.partner_id, phone_line_id, ports.status = 'enabled' and devices.status = 'enabled'
      from ports join devices on devices.id = ports.device_id
     where sip_username = username and phone_line_id is not null
    union all
    select account.partner_id, id, true from line_accounts as account where sip_username = username
    union all
    select softphones.partner_id, phone_line_id, sip_password is not null from softphones where sip_username = username;
end $$;

create or replace function sip_accounts()
  returns table (username text, sealed_password text, line_id uuid, codecs text[], number text, is_enabled boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select sip_username, sip_password, line_id, codecs, coalesce(number, stand_in_number(line_id)), is_enabled
    from (
      select ports.partner_id, sip_username, sip_password, phone_line_id as line_id, sip_codecs as codecs,
             ports.status = 'enabled' and devices.status = 'enabled' as is_enabled
        from ports join devices on devices.id = ports.device_id where devices.status in ('enabled', 'disabled')
      union all select partner_id, sip_username, sip_password, id, '{}', true from line_accounts
      union all select partner_id, sip_username, sip_password, phone_line_id, '{}', true from softphones where kind = 'app'
    ) as accounts
    left join phone_numbers on phone_line_id = line_id and usage = 'primary_number'
   where sip_password is not null and accounts.partner_id in (select served_resellers())
   order by sip_username;
end;

-- The portal's page must name every address that its phone may connect to.
create function sip_servers() returns text[] language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return array(select sip_server from switches where sip_server is not null order by name);
