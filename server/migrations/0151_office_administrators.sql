-- What the reseller lets a customer manage. Its account holder has these rights, and so do the business users who are named.
alter table customers add column office_rights text[] not null default '{}';
alter table users
  add column is_office_admin boolean not null default false,
  add constraint only_a_business_user_is_named_administrator check (is_business_user or not is_office_admin);

-- A member of staff views a customer's area in a session of its own, which ends with the one that opened it.
alter table sessions
  add column viewed_customer_id uuid,
  add column opened_from uuid,
  add unique (partner_id, id),
  add foreign key (partner_id, opened_from) references sessions (partner_id, id) on delete cascade,
  add foreign key (partner_id, viewed_customer_id) references customers (partner_id, id);
create index on sessions (opened_from) where opened_from is not null;

-- Within one customer: `office` for its administrator on the routes that manage it, and `viewer` for staff.
create function acts_as(capacity text) returns boolean language sql stable
  return coalesce(current_setting('app.acts_as', true) = capacity, false);

create or replace function sees_whole_account() returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return current_user_id() is null or acts_as('office')
    or exists (select from users where id = current_user_id() and not is_business_user);

create or replace function own_history_from() returns timestamptz
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select history_from from vacated_lines where id = coalesce(own_line_id(), current_user_id()) and not acts_as('office')),
    '-infinity');

-- A viewer is none of the customer's users.
alter function current_actor_name security definer set search_path = pg_catalog, public, pg_temp;

-- Opens to an office's administrator those rows of a table that end users otherwise cannot reach.
create procedure open_to_office(target regclass, command text, rule text default 'customer_id = current_customer_id()')
  language plpgsql as $$
begin
  execute format(
    'create policy office on %s for %s using ((select acts_as(''office'')) and partner_id = (select current_partner_id()) and %s)',
    target, command, rule);
end $$;

call open_to_office('user_groups', 'all');
call open_to_office('vacated_lines', 'all');
call open_to_office('sessions', 'all', 'exists (select from users where users.id = user_id)');
call open_to_office('password_links', 'all', 'exists (select from users where users.id = user_id)');
call open_to_office('authenticators', 'select', 'exists (select from users where users.id = user_id)');
call open_to_office('business_defaults', 'select');
call open_to_office('destination_targets', 'select');
call open_to_office('former_line_addresses', 'select');
call open_to_office('locations', 'select');
call open_to_office('stale_phones', 'select', 'exists (select from devices where devices.id = device_id)');
-- Which SIP logins a user who leaves may know.
call open_to_office('audit_log', 'select', $$customer_id = current_customer_id() and action = 'reveal_credentials'$$);

create policy viewer on audit_log as restrictive for select
  using (not (select acts_as('viewer')) or customer_id = current_customer_id());

-- Of the customer that a session acts within, if it administers that.
create function office_rights_of(person users, viewed uuid) returns text[] language plpgsql stable as $$
begin
  if coalesce(viewed, person.customer_id) is null or person.is_business_user and not person.is_office_admin then
    return '{}';
  end if;
  return (select office_rights from customers where id = coalesce(viewed, person.customer_id));
end $$;

-- In PL/pgSQL, which keeps its plan.
create function user_for_session(session_id uuid)
  returns table (
    id uuid, partner_id uuid, customer_id uuid, role staff_role, owes_two_step boolean, office_rights text[], views_until timestamptz)
  language plpgsql stable security definer rows 1 set search_path = pg_catalog, public, pg_temp as $$
begin
  return query
    select users.id, users.partner_id, coalesce(viewed_customer_id, users.customer_id), users.role,
           owes_two_step(users.id, users.partner_id, users.role), office_rights_of(users, viewed_customer_id),
           case when viewed_customer_id is not null then expires_at end
      from sessions join users on users.id = sessions.user_id
     where sessions.id = session_id and expires_at > now()
       and exists (select from admitted_users as admitted where admitted.id = users.id)
       and not exists (select from customers where customers.id = viewed_customer_id and status = 'deleted');
end $$;

-- An administrator who removes a colleague has their settings cleared, and must not read in the trail what those were.
create policy former_settings on audit_log as restrictive for select using (
  case when current_customer_id() is null then true
       when (select sees_whole_account()) then true
       when resource not in (
         'phone_lines', 'voicemail_boxes', 'call_forwarding', 'follow_me', 'speed_dial', 'blocked_numbers', 'fax_senders') then true
       else coalesce(phone_line_id, resource_id) = (select own_line_id()) and created_at > (select own_history_from()) end);
