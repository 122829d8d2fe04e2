-- Set from a colleague's invitation until they choose a password or first sign in.
alter table users add invited boolean not null default false;

create table api_keys (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  name text not null,
  token_hash text not null unique,
  -- The key's last characters, by which its owner tells it from the others.
  ending text not null,
  read_only boolean not null default false,
  last_used_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create unique index one_key_per_name on api_keys (partner_id, lower(name));
call isolate_tenants('api_keys');
call track_changes('api_keys', secrets => '{token_hash}');

-- A key is found by its digest, or by its id from a signed address. Its use is noted at most once a minute, so
-- that a script's reads do not all become writes.
create function use_api_key(hash text, key_id uuid) returns table (id uuid, partner_id uuid, read_only boolean)
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update api_keys set last_used_at = now()
   where token_hash = hash and (last_used_at is null or last_used_at < now() - interval '1 minute');
  select id, partner_id, read_only from api_keys where token_hash = hash or id = key_id;
end;

-- A call made with a key has the key's id as its user.
create function current_actor_name() returns text language sql stable
  return coalesce(
    (select trim(first_name || ' ' || last_name) from users where id = current_user_id()),
    (select name || ' (API key)' from api_keys where id = current_user_id()));

alter table api_keys add created_by text default current_actor_name();

-- So that an entry still says who acted once the user is removed or the key revoked.
alter table audit_log add actor_name text;
update audit_log set actor_name = trim(first_name || ' ' || last_name) from users where users.id = user_id;
alter table audit_log alter actor_name set default current_actor_name();
