-- What an operator runs the installation with.

-- Which PATCHBAY_SECRET the data is encrypted under, so that a server with another one refuses to start.
create table installation (
  only_row boolean primary key default true check (only_row),
  secret_fingerprint text not null
);
call keep_to_operators('installation');

create function all_partners() returns table (id uuid, name text, created_at timestamptz)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, name, created_at from partners where current_operator() is not null order by created_at, id;
end;

create function job_counts() returns table (kind text, state text, count integer)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select kind, case when run_at is null then 'given_up' when run_at <= now() then 'due' else 'waiting' end, count(*)
    from jobs group by 1, 2;
end;
