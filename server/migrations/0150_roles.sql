create type staff_role as enum ('owner', 'support', 'billing', 'read_only');

alter table users add column role staff_role;
alter table api_keys add column role staff_role, add column expires_at timestamptz(3);
alter table partners add column require_two_step boolean not null default false;

-- Nobody's record has changed by this.
alter table users disable trigger user;
update users set role = case when read_only then 'read_only' else 'owner' end::staff_role where customer_id is null;
alter table users enable trigger user;
alter table api_keys disable trigger user;
update api_keys set role = case when read_only then 'read_only' else 'owner' end::staff_role;
alter table api_keys enable trigger user;

alter table users add constraint only_staff_have_a_role check ((role is null) = (customer_id is not null));
alter table api_keys alter column role set not null;

drop function user_for_session, use_api_key, users_at_address;
drop view admitted_users;
alter table users drop column read_only;
alter table api_keys drop column read_only;

create view admitted_users with (security_invoker = true) as
  select users.id, users.partner_id, users.customer_id, users.role
    from users left join customers on customers.id = users.customer_id
   where users.customer_id is null or (customers.portal_access and customers.status in ('enabled', 'suspended'));

create function users_at_address(address text)
  returns table (id uuid, partner_id uuid, customer_id uuid, password_hash text, standing text, is_admitted boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, partner_id, customer_id, password_hash,
         case when invited then 'invited' when self_registered then 'registered' else 'proven' end,
         exists (select from admitted_users where admitted_users.id = users.id)
    from users where lower(email) = lower(address)
   order by invited, self_registered, created_at;
end;

create function owes_two_step(person uuid, partner uuid, role staff_role) returns boolean language plpgsql stable as $$
begin
  return role is not null and exists (select from partners where id = partner and require_two_step)
    and not exists (select from authenticators where user_id = person);
end $$;

-- A key is found by its digest, or by its id from a signed address. Its use is noted at most once a minute, so
-- that a script's reads do not all become writes.
create function use_api_key(hash text, key_id uuid) returns table (id uuid, partner_id uuid, role staff_role)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update api_keys set last_used_at = now()
   where token_hash = hash and coalesce(expires_at > now(), true)
     and (last_used_at is null or last_used_at < now() - interval '1 minute');
  select id, partner_id, role from api_keys
   where (token_hash = hash or id = key_id) and coalesce(expires_at > now(), true);
end;

-- For the fields and rows that only some who may use a route are shown. The server's own work may do anything.
create function may(permission text) returns boolean language sql stable
  return permission <> all (string_to_array(coalesce(current_setting('app.withheld', true), ''), ','));

-- The entries of one request share a `change_id`. It can be reverted, by whoever has `revert_needs`, if that is set.
alter table audit_log add column change_id uuid, add column revert_needs text;
alter table audit_log
  alter column change_id set default nullif(current_setting('app.change_id', true), '')::uuid,
  alter column revert_needs set default nullif(current_setting('app.revert_needs', true), '');
create index on audit_log (change_id) where change_id is not null;
