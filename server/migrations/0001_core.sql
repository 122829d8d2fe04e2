-- Tenancy, the audit log and the job queue. Each unit of work sets the three values below for its own
-- transaction; once that ends they read as '', hence nullif.

create function current_partner_id() returns uuid language sql stable
  return nullif(current_setting('app.partner_id', true), '')::uuid;

create function current_user_id() returns uuid language sql stable
  return nullif(current_setting('app.user_id', true), '')::uuid;

create function current_customer_id() returns uuid language sql stable
  return nullif(current_setting('app.customer_id', true), '')::uuid;

-- Text as it is searched: lower case, without accents, spaces or punctuation. The ranges are spelled out
-- because character classes depend on the locale that the database was created with.
create function search_key(text) returns text language sql immutable parallel safe
  return regexp_replace(
    translate(lower(normalize($1, nfkd)), 'øØłŁđĐı', 'oollddi'),
    '[\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u02b9-\u036f\u2000-\u206f]', '', 'g');

create function touch_updated_at() returns trigger language plpgsql as $$
begin
  new.updated_at := clock_timestamp();
  return new;
end $$;

-- Staff reach their partner's rows; an end user reaches those of them that `end_user_rule` accepts.
create procedure isolate_tenants(target regclass, end_user_rule text default 'false') language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format(
    'create policy tenant on %s
       using (partner_id = current_partner_id() and (current_customer_id() is null or (%s)))',
    target, end_user_rule);
end $$;

-- Keeps updated_at, and audits what a signed-in user changes. Of a column named in `secrets` the log says
-- only that it changed.
create procedure track_changes(target regclass, secrets text[] default '{}') language plpgsql as $$
begin
  execute format(
    'create trigger touch before update on %s for each row execute function touch_updated_at()', target);
  execute format(
    'create trigger audit after insert or update or delete on %s for each row
       when (current_user_id() is not null) execute function audit_change(%L)',
    target, secrets);
end $$;

create table partners (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  initials text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
alter table partners enable row level security;
create policy tenant on partners using (id = current_partner_id() and current_customer_id() is null);
create policy end_user_reads on partners for select using (id = current_partner_id());

create table audit_log (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  user_id uuid not null default current_user_id(),
  -- No foreign keys below: an entry outlives what it describes.
  customer_id uuid,
  action text not null,
  resource text not null,
  resource_id uuid not null,
  before jsonb,
  after jsonb,
  created_at timestamptz(3) not null default clock_timestamp()
);
create index on audit_log (partner_id, created_at desc, id desc);
create index on audit_log (partner_id, customer_id, created_at desc);
create index on audit_log (partner_id, resource_id, created_at desc);

-- With no policy for update or delete, the application can only add to the log.
alter table audit_log enable row level security;
create policy tenant_reads on audit_log for select
  using (partner_id = current_partner_id() and (current_customer_id() is null or user_id = current_user_id()));
create policy tenant_adds on audit_log for insert
  with check (partner_id = current_partner_id() and user_id = current_user_id());

create function audit_change() returns trigger language plpgsql as $$
declare
  secrets constant text[] := tg_argv[0];
  old_row constant jsonb := to_jsonb(old);
  new_row constant jsonb := to_jsonb(new);
  subject constant jsonb := coalesce(new_row, old_row);
  was jsonb;
  became jsonb;
begin
  select jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else old_row -> key end),
         jsonb_object_agg(key, case when key = any(secrets) then '"[hidden]"' else new_row -> key end)
    into was, became
    from jsonb_object_keys(subject) as key
   where key not in ('id', 'partner_id', 'search', 'created_at', 'updated_at')
     and coalesce(old_row -> key, 'null') <> coalesce(new_row -> key, 'null');

  if became is not null then
    insert into audit_log (customer_id, action, resource, resource_id, before, after)
    values (
      case when tg_table_name = 'customers' then subject ->> 'id'
           else coalesce(new_row ->> 'customer_id', old_row ->> 'customer_id') end::uuid,
      case tg_op when 'INSERT' then 'create' else lower(tg_op) end,
      tg_table_name,
      (subject ->> 'id')::uuid,
      case when tg_op <> 'INSERT' then was end,
      case when tg_op <> 'DELETE' then became end);
  end if;
  return null;
end $$;

call track_changes('partners');

create table jobs (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  kind text not null,
  payload jsonb not null,
  -- Null once the job has been given up.
  run_at timestamptz(3) default clock_timestamp(),
  attempts integer not null default 0,
  last_error text,
  created_at timestamptz(3) not null default clock_timestamp()
);
create index on jobs (run_at) where run_at is not null;
call isolate_tenants('jobs');
create policy end_user_adds on jobs for insert with check (partner_id = current_partner_id());

-- Claiming moves the job's time past its lease, so the job of a server that dies comes due again by itself.
create function claim_job(kinds text[], lease interval) returns setof jobs
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update jobs set run_at = clock_timestamp() + lease, attempts = attempts + 1
   where id = (
     select id from jobs where run_at <= now()::timestamptz(3) and kind = any(kinds)
      order by run_at limit 1 for update skip locked)
  returning *;
end;
