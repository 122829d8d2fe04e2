create table users (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  -- Null for the partner's own staff.
  customer_id uuid,
  email text not null,
  first_name text not null,
  last_name text not null,
  -- Null until the user has chosen a password.
  password_hash text,
  read_only boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create unique index one_user_per_email on users (lower(email));
create index on users (partner_id, customer_id);
call isolate_tenants('users', 'customer_id = current_customer_id()');
call track_changes('users', secrets => '{password_hash}');

create view admitted_users with (security_invoker = true) as
  select users.id, users.partner_id, users.customer_id, users.email, users.password_hash, users.read_only
    from users left join customers on customers.id = users.customer_id
   where users.customer_id is null or (customers.portal_access and customers.status in ('enabled', 'suspended'));

create table sessions (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id(),
  user_id uuid not null,
  expires_at timestamptz(3) not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, user_id) references users (partner_id, id) on delete cascade
);
create index on sessions (partner_id, user_id);
call isolate_tenants('sessions', 'user_id = current_user_id()');

-- Counted before anyone is known, so it belongs to no partner. With no policy, only the functions below reach it.
create table attempts (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
create index on attempts (resets_at);
alter table attempts enable row level security;

-- Counts one attempt, and answers how many seconds to wait: 0 while the attempts are within `allowed`.
create function count_attempt(attempt_key text, allowed integer, period interval) returns integer
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into attempts values (attempt_key, 1, now() + period)
    on conflict (key) do update
    set count = case when attempts.resets_at > now() then attempts.count + 1 else 1 end,
        resets_at = case when attempts.resets_at > now() then attempts.resets_at else excluded.resets_at end;
  -- After the insert, which may wait: holding other keys while waiting could deadlock.
  delete from attempts where key in (select key from attempts where resets_at <= now() for update skip locked);
  select case when count > allowed then ceil(extract(epoch from resets_at - now()))::integer else 0 end
    from attempts where key = attempt_key;
end;

create function forget_attempts(attempt_key text) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from attempts where key = attempt_key;
end;

create function user_for_sign_in(address text)
  returns table (id uuid, partner_id uuid, customer_id uuid, password_hash text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, partner_id, customer_id, password_hash from admitted_users where lower(email) = lower(address);
end;

create function user_for_session(session_id uuid)
  returns table (id uuid, partner_id uuid, customer_id uuid, read_only boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select admitted_users.id, admitted_users.partner_id, customer_id, read_only
    from sessions join admitted_users on admitted_users.id = sessions.user_id
   where sessions.id = session_id and expires_at > now();
end;
