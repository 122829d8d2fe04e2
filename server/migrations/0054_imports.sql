create type import_status as enum ('checking', 'writing', 'done', 'failed');

create table imports (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  kind text not null,
  dry_run boolean not null,
  -- Chosen by the sender, who learns the id only when the import is over.
  reference text,
  status import_status not null default 'checking',
  percent integer not null default 0,
  created integer not null default 0,
  existing integer not null default 0,
  created_at timestamptz(3) not null default clock_timestamp(),
  -- A running import keeps this fresh, so one that has stood still has lost its server.
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index on imports (partner_id, created_at desc, id desc);
create unique index one_import_at_a_time on imports (partner_id)
  where status in ('checking', 'writing') and not dry_run;
call isolate_tenants('imports');
create trigger touch before update on imports for each row execute function touch_updated_at();

-- Call history is written in batches that nobody sees. Marking its import as done shows them all at once.
alter table calls add import_id uuid;
create index on calls (import_id) where import_id is not null;

-- Each import has counts of its own, hidden and shown with its calls. Those of the switch have the nil id.
alter table call_counts
  add import_id uuid not null default '00000000-0000-0000-0000-000000000000',
  drop constraint call_counts_pkey,
  add primary key (partner_id, quarter, import_id);
alter type call_tally add attribute import_id uuid;

create or replace function add_call_tallies(tallies call_tally[]) returns void language sql
begin atomic
  insert into call_counts
  select * from (
    select partner_id, date_bin('15 minutes', start_time, timestamptz 'epoch') as quarter,
           sum(weight * (direction = 'inbound')::int) as inbound,
           sum(weight * (direction = 'outbound')::int) as outbound,
           sum(weight * (direction = 'local')::int) as local,
           sum(weight * (result = 'missed')::int) as missed,
           coalesce(import_id, '00000000-0000-0000-0000-000000000000') as import_id
      from unnest(tallies) group by 1, 2, 7) as change
   where (inbound, outbound, local, missed) <> (0, 0, 0, 0)
   order by partner_id, quarter, import_id
      on conflict (partner_id, quarter, import_id) do update
     set inbound = call_counts.inbound + excluded.inbound, outbound = call_counts.outbound + excluded.outbound,
         local = call_counts.local + excluded.local, missed = call_counts.missed + excluded.missed;
end;

create or replace function count_calls() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  tallies call_tally[];
begin
  if tg_op <> 'DELETE' then
    tallies := array(select (partner_id, start_time, direction, result, 1, import_id)::call_tally from added);
  end if;
  if tg_op <> 'INSERT' then
    tallies := tallies
      || array(select (partner_id, start_time, direction, result, -1, import_id)::call_tally from removed);
  end if;
  perform add_call_tallies(tallies);
  return null;
end $$;

create function unfinished_imports() returns uuid[]
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return array(select id from imports where partner_id = current_partner_id() and status <> 'done');

-- A `case`, for the planner's sake, as in the tenant policy of calls.
create policy finished on calls as restrictive for select using (
  case when import_id is null then true else import_id <> all ((select unfinished_imports())::uuid[]) end);
create policy finished on call_counts as restrictive for select using (
  import_id <> all ((select unfinished_imports())::uuid[]));

-- Removes some of what the partner's failed imports had written. False once nothing is left.
create function discard_failed_imports(most integer) returns boolean
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  failed constant uuid[] := array(select id from imports where partner_id = current_partner_id() and status = 'failed');
begin
  if cardinality(failed) = 0 then return false; end if;
  delete from calls where id = any (array(select id from calls where import_id = any (failed) limit most));
  if found then return true; end if;
  delete from call_counts where partner_id = current_partner_id() and import_id = any (failed);
  delete from imports where id = any (failed);
  return false;
end $$;

-- Imports look numbers up in every state that they have been in.
create index on phone_numbers (partner_id, number);

-- The switch knows an account by its name alone, whichever partner and table it is from, and in any case.
create index on ports (lower(sip_username)) where sip_username is not null;
create index on line_accounts (lower(sip_username));
create function claim_sip_username(wanted text) returns boolean
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  perform pg_advisory_xact_lock(hashtext('sip usernames'));
  return not exists (select from ports where lower(sip_username) = lower(wanted) and sip_username is not null)
     and not exists (select from line_accounts where lower(sip_username) = lower(wanted));
end $$;
