-- Jobs run side by side, and each reseller claims its own.

drop function claim_job;

alter table jobs
  add key text,
  add is_running boolean not null default false,
  -- For staff, once it has been given up. `last_error` is for the operator, and may name the operator's hosts.
  add subject text,
  add reason text,
  add given_up_at timestamptz(3);
update jobs set given_up_at = created_at where run_at is null;

create index on jobs (partner_id, kind, run_at, created_at);
create unique index one_running_job_per_key on jobs (partner_id, key) where is_running;

update jobs set kind = 'identity.password_reset' where kind = 'identity.password_link' and payload ->> 'purpose' = 'reset';
update jobs set kind = 'identity.emergency_alert'
 where kind = 'identity.notification' and payload ->> 'subject' ~ '^(911 was called|Se llamó al 911)';
update jobs set key = payload ->> 'id'
 where kind in ('register emergency address', 'finish number order', 'release number');
-- A schedule takes their place.
delete from jobs where kind = 'messages.purge';

-- Who has work waiting, and of what kind. The longest wait comes first.
create function due_jobs() returns table (partner_id uuid, kind text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select partner_id, kind from jobs where run_at <= now()::timestamptz(3)
   group by partner_id, kind order by min(run_at), min(created_at);
end;

-- Gives every partner that has none a job of this kind, for one period from now.
create function schedule_jobs(scheduled text, period interval) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select pg_advisory_xact_lock(hashtext('job schedules'));
  insert into jobs (partner_id, kind, payload, run_at)
  select id, scheduled, '{}', now() + period from partners
   where not exists (select from jobs where partner_id = partners.id and kind = scheduled and run_at is not null);
end;
