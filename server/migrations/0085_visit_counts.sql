-- Visits and their page views, counted by when the visit began, so that analytics need not read each one.
-- Every time zone's days begin on a quarter of an hour.
create table visit_counts (
  partner_id uuid not null references partners,
  quarter timestamptz not null,
  sessions integer not null,
  views integer not null,
  seconds numeric not null,
  primary key (partner_id, quarter)
);

-- By quarter, these would be nearly as many as the page views themselves.
create table route_counts (
  partner_id uuid not null references partners,
  utc_day timestamptz not null,
  route text not null,
  views integer not null,
  primary key (partner_id, utc_day, route)
);

alter table visit_counts enable row level security;
alter table route_counts enable row level security;
create policy staff_read on visit_counts for select
  using (partner_id = (select current_partner_id() where current_customer_id() is null));
create policy staff_read on route_counts for select
  using (partner_id = (select current_partner_id() where current_customer_id() is null));

create function quarter_of(moment timestamptz) returns timestamptz language sql immutable parallel safe
  return date_bin('15 minutes', moment, timestamptz '1970-01-01 00:00Z');
create function utc_day_of(moment timestamptz) returns timestamptz language sql immutable parallel safe
  return date_bin('24 hours', moment, timestamptz '1970-01-01 00:00Z');

create function add_visit_counts(visit visits, sessions integer, views integer, lasted interval) returns void language sql
begin atomic
  insert into visit_counts as counted
  values ((visit).partner_id, quarter_of((visit).started_at), sessions, views, extract(epoch from lasted))
      on conflict (partner_id, quarter) do update
     set sessions = counted.sessions + excluded.sessions, views = counted.views + excluded.views,
         seconds = counted.seconds + excluded.seconds;
end;

-- A visit keeps its start, and is removed only once no chart reaches back to it.
create function count_visit() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  perform add_visit_counts(new, (tg_op = 'INSERT')::int, 0, new.last_seen_at - coalesce(old.last_seen_at, new.started_at));
  return null;
end $$;

create function count_page_views() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  added constant integer := new.views - coalesce(old.views, 0);
  visit visits;
begin
  select * into visit from visits where id = new.visit_id;
  -- Visits name their routes in any order, so they take turns.
  perform pg_advisory_xact_lock(hashtext('route counts'), hashtext(visit.partner_id::text));
  perform add_visit_counts(visit, 0, added, '0');
  insert into route_counts as counted values (visit.partner_id, utc_day_of(visit.started_at), new.route, added)
      on conflict (partner_id, utc_day, route) do update set views = counted.views + excluded.views;
  return null;
end $$;

create trigger count_visit after insert or update of last_seen_at on visits for each row execute function count_visit();
create trigger count_page_views after insert or update of views on page_views
  for each row execute function count_page_views();

-- For after a load that went round the triggers.
create procedure rebuild_visit_counts() language plpgsql as $$
begin
  truncate visit_counts, route_counts;
  insert into visit_counts
  select partner_id, quarter_of(started_at), count(*),
         coalesce(sum((select sum(views) from page_views where visit_id = visits.id)), 0),
         sum(extract(epoch from last_seen_at - started_at))
    from visits group by 1, 2;
  insert into route_counts
  select visits.partner_id, utc_day_of(started_at), route, sum(views)
    from visits join page_views on visit_id = visits.id group by 1, 2, 3;
end $$;
call rebuild_visit_counts();

create or replace function forget_dashboard_history(samples_before timestamptz, visits_before timestamptz) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from device_samples where taken_at < samples_before;
  delete from visits where started_at < visits_before;
  delete from visit_counts where quarter < visits_before;
  delete from route_counts where utc_day < visits_before;
end;
