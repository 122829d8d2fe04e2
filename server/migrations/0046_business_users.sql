create table user_groups (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  name text not null,
  -- Set on the line of each new member. A feature that is not named is left as it is.
  default_features jsonb not null default '{}',
  -- The features whose settings members may not change.
  locked_settings text[] not null default '{}',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, customer_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create unique index one_group_per_name on user_groups (partner_id, customer_id, lower(name));
call isolate_tenants('user_groups');
call track_changes('user_groups');

-- A business user is one of a customer's people, and is kept to one line. Losing the line leaves them with none.
alter table users
  add is_business_user boolean not null default false,
  add phone_line_id uuid,
  add user_group_id uuid,
  add constraint one_user_per_line unique (phone_line_id, partner_id),
  add constraint a_user_has_their_customers_line foreign key (partner_id, customer_id, phone_line_id)
    references phone_lines (partner_id, customer_id, id) on delete set null (phone_line_id),
  add constraint a_user_has_their_customers_group foreign key (partner_id, customer_id, user_group_id)
    references user_groups (partner_id, customer_id, id) on delete set null (user_group_id),
  add constraint only_a_business_user_has_a_line check (
    case when is_business_user then customer_id is not null else phone_line_id is null and user_group_id is null end);

-- The policies below call these, so they must read past them. A user who has just been removed sees nothing.
create function sees_whole_account() returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return current_user_id() is null or exists (select from users where id = current_user_id() and not is_business_user);

create function own_line_id() returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select phone_line_id from users where id = current_user_id());

create function is_own_device(device uuid) returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return exists (select from ports where device_id = device and phone_line_id = own_line_id());

-- These two ask which rows the caller can see. As functions, they add nothing to the planning of a query.
create function is_own_address(address uuid) returns boolean language sql stable
  return exists (select from phone_numbers where e911address_id = address);

create function is_own_file(file uuid) returns boolean language sql stable
  return exists (select from voicemail_messages where file_id = file)
      or exists (select from fax_messages where file_id = file)
      or exists (select from voicemail_boxes where greeting_file_id = file)
      or exists (select from calls where recording_id = file);

-- Narrows a business user from their customer's rows to those that `rule` accepts. Staff stop at the first branch,
-- and a subquery in parentheses runs once for the statement instead of once for each row.
create procedure confine_business_users(target regclass, rule text default 'false') language plpgsql as $$
begin
  execute format(
    'create policy business_user on %s as restrictive using (
       case when current_customer_id() is null then true when (select sees_whole_account()) then true else %s end)',
    target, rule);
end $$;

do $$
declare
  target regclass;
begin
  foreach target in array '{phone_lines,call_forwarding,follow_me,speed_dial,line_accounts}'::regclass[] loop
    call confine_business_users(target, 'id = (select own_line_id())');
  end loop;
  foreach target in array
    '{phone_numbers,ports,voicemail_boxes,blocked_numbers,voicemail_messages,fax_messages,calls}'::regclass[]
  loop
    call confine_business_users(target, 'phone_line_id = (select own_line_id())');
  end loop;
end $$;
-- The directory is there for colleagues to read.
call confine_business_users('extensions', 'not omit or phone_line_id = (select own_line_id())');
call confine_business_users('users', 'id = current_user_id()');
call confine_business_users('devices', 'is_own_device(id)');
call confine_business_users('addresses', 'is_own_address(id)');
call confine_business_users('subscriptions');
call confine_business_users('ring_groups');
call confine_business_users('conference_bridges');

-- A file is stored before the row that refers to it and deleted after it, and is at those moments on no line.
call confine_business_users('files', 'is_own_file(id)');
alter policy business_user on files with check (true);
alter function delete_own_file security definer set search_path = pg_catalog, public, pg_temp;

-- What a line's group keeps the caller from changing. That binds the member, and their phone, which acts as no user.
create function locked_settings_of(line uuid) returns text[]
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select locked_settings from users join user_groups on user_groups.id = user_group_id
      where phone_line_id = line and users.partner_id = current_partner_id()
        and users.id = coalesce(current_user_id(), users.id)),
    '{}');
