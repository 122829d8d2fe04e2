-- These run for every request or every call, and do what they always did. PL/pgSQL keeps its plans, where a function
-- in SQL is planned at each call, which takes ten times as long as running it.

create or replace function user_for_session(session_id uuid)
  returns table (id uuid, partner_id uuid, customer_id uuid, read_only boolean)
  language plpgsql stable rows 1 security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select users.id, users.partner_id, users.customer_id, users.read_only
      from sessions join admitted_users as users on users.id = sessions.user_id
     where sessions.id = session_id and expires_at > now();
end $$;

create or replace function holders_of_numbers(numbers text[]) returns table (number text, partner_id uuid)
  language plpgsql stable rows 1 security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select held.number, held.partner_id from phone_numbers as held
     where held.number = any (numbers) and status in ('reseller_inventory', 'enabled', 'disabled') and type <> 'external';
end $$;

create or replace function line_of_account(username text) returns table (partner_id uuid, line_id uuid, is_enabled boolean)
  language plpgsql stable rows 1 security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select ports.partner_id, phone_line_id, ports.status = 'enabled' and devices.status = 'enabled'
      from ports join devices on devices.id = ports.device_id
     where sip_username = username and phone_line_id is not null
    union all
    select account.partner_id, id, true from line_accounts as account where sip_username = username;
end $$;
