-- How many calls began in each quarter of an hour, so that a chart reads a few thousand rows however many calls there
-- are. Every time zone's days and hours begin on a quarter.
create table call_counts (
  partner_id uuid not null references partners,
  quarter timestamptz not null,
  inbound integer not null,
  outbound integer not null,
  local integer not null,
  missed integer not null,
  primary key (partner_id, quarter)
);
call isolate_tenants('call_counts');

create type call_tally as (
  partner_id uuid, start_time timestamptz, direction call_direction, result call_result, weight integer);

create function add_call_tallies(tallies call_tally[]) returns void language sql
begin atomic
  insert into call_counts
  select * from (
    select partner_id, date_bin('15 minutes', start_time, timestamptz 'epoch') as quarter,
           sum(weight * (direction = 'inbound')::int) as inbound,
           sum(weight * (direction = 'outbound')::int) as outbound,
           sum(weight * (direction = 'local')::int) as local,
           sum(weight * (result = 'missed')::int) as missed
      from unnest(tallies) group by 1, 2) as change
   where (inbound, outbound, local, missed) <> (0, 0, 0, 0)
   order by partner_id, quarter
      on conflict (partner_id, quarter) do update
     set inbound = call_counts.inbound + excluded.inbound, outbound = call_counts.outbound + excluded.outbound,
         local = call_counts.local + excluded.local, missed = call_counts.missed + excluded.missed;
end;

create function count_calls() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  tallies call_tally[];
begin
  if tg_op <> 'DELETE' then
    tallies := array(select (partner_id, start_time, direction, result, 1)::call_tally from added);
  end if;
  if tg_op <> 'INSERT' then
    tallies := tallies || array(select (partner_id, start_time, direction, result, -1)::call_tally from removed);
  end if;
  perform add_call_tallies(tallies);
  return null;
end $$;

create trigger count_inserted after insert on calls referencing new table as added
  for each statement execute function count_calls();
create trigger count_updated after update on calls referencing new table as added old table as removed
  for each statement execute function count_calls();
create trigger count_deleted after delete on calls referencing old table as removed
  for each statement execute function count_calls();

insert into call_counts
select partner_id, date_bin('15 minutes', start_time, timestamptz 'epoch'),
       count(*) filter (where direction = 'inbound'), count(*) filter (where direction = 'outbound'),
       count(*) filter (where direction = 'local'), count(*) filter (where result = 'missed')
  from calls group by 1, 2;

-- How many of a partner's devices were online. Nothing else remembers: a port keeps only its latest registration.
create table device_samples (
  partner_id uuid not null references partners,
  taken_at timestamptz not null,
  registered integer not null,
  primary key (partner_id, taken_at)
);
call isolate_tenants('device_samples');

-- Counts now, for every partner. Of several servers that sample for the same time, the first one's count stands.
create function sample_devices(times timestamptz[]) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into device_samples
  select partners.id, taken_at, coalesce(online.devices, 0)
    from partners
    left join (select partner_id, count(distinct device_id) as devices
                 from ports where registered_until > now() group by partner_id) as online
      on online.partner_id = partners.id
   cross join unnest(times) as taken_at
   order by 1, 2
      on conflict do nothing;
end;

-- One user's run of page views in the portal, which Analytics calls a session.
create table visits (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  user_id uuid,
  started_at timestamptz(3) not null,
  last_seen_at timestamptz(3) not null,
  unique (partner_id, id),
  foreign key (partner_id, user_id) references users (partner_id, id) on delete set null (user_id)
);
create index on visits (partner_id, started_at);
create index on visits (user_id, last_seen_at);
call isolate_tenants('visits', 'user_id = current_user_id()');

create table page_views (
  partner_id uuid not null default current_partner_id(),
  visit_id uuid not null,
  -- A template such as /customer/:id, so it tells nothing of whom or what was looked at.
  route text not null,
  views integer not null,
  primary key (visit_id, route),
  foreign key (partner_id, visit_id) references visits (partner_id, id) on delete cascade
);
call isolate_tenants('page_views', 'exists (select from visits where visits.id = visit_id)');

create function forget_dashboard_history(samples_before timestamptz, visits_before timestamptz) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from device_samples where taken_at < samples_before;
  delete from visits where started_at < visits_before;
end;
