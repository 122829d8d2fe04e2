-- The releases of the portal's remotes. They belong to the installation and to no partner: anyone may read them,
-- and only a transaction that acts for an operator may change them.
create function current_operator() returns text language sql stable
  return nullif(current_setting('app.operator', true), '');

create procedure keep_to_operators(target regclass, anyone_reads boolean default false) language plpgsql as $$
begin
  execute format('alter table %s enable row level security', target);
  execute format('create policy operators on %s using (current_operator() is not null)', target);
  if anyone_reads then
    execute format('create policy anyone_reads on %s for select using (true)', target);
  end if;
end $$;

-- What the shell and the API of the last server to start offer to remotes.
create table remote_host (
  only_row boolean primary key default true check (only_row),
  offer jsonb not null
);
call keep_to_operators('remote_host');

-- A row outlives its files, so that a version which browsers may have cached is never given other content.
create table remote_releases (
  name text not null,
  version text not null,
  manifest jsonb not null,
  origin text not null check (origin in ('bundled', 'published')),
  -- Where browsers fetch its files, if not from this server.
  url text,
  -- In bytes, compressed.
  size integer not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  -- When the registry last named it. Tabs that were opened until then may still ask for its files.
  listed_at timestamptz(3) not null default clock_timestamp(),
  pruned boolean not null default false,
  primary key (name, version)
);
call keep_to_operators('remote_releases', anyone_reads => true);

create table remote_files (
  name text not null,
  version text not null,
  file text not null,
  encoding text not null check (encoding in ('identity', 'br', 'gzip')),
  content bytea not null,
  primary key (name, version, file, encoding),
  foreign key (name, version) references remote_releases
);
call keep_to_operators('remote_files', anyone_reads => true);

create table remotes (
  name text primary key,
  -- The live version, then those to roll back to.
  history text[] not null default '{}',
  -- The share of users who get the first. The rest get the second.
  percent integer not null default 100 check (percent between 0 and 100),
  disabled boolean not null default false,
  -- The version that came with the server, when one last started.
  bundled text
);
call keep_to_operators('remotes', anyone_reads => true);

create table remote_tokens (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  digest text not null unique,
  created_at timestamptz(3) not null default clock_timestamp()
);
call keep_to_operators('remote_tokens');

create function remote_token_for(token_digest text) returns table (id uuid, name text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, name from remote_tokens where digest = token_digest;
end;

-- With no policy for update or delete, the application can only add to the log.
create table remote_log (
  id bigint generated always as identity primary key,
  name text not null,
  action text not null,
  detail text not null,
  operator text not null default current_operator(),
  created_at timestamptz(3) not null default clock_timestamp()
);
alter table remote_log enable row level security;
create policy operators_read on remote_log for select using (current_operator() is not null);
create policy operators_add on remote_log for insert with check (operator = current_operator());

-- A user counts once for each release and kind, so no one browser can fill the table or skew the figures.
create table remote_failures (
  name text not null,
  version text not null,
  kind text not null check (kind in ('load', 'render')),
  user_id uuid not null,
  message text not null,
  reported_at timestamptz(3) not null default clock_timestamp(),
  primary key (name, version, kind, user_id),
  foreign key (name, version) references remote_releases
);
call keep_to_operators('remote_failures');

create function report_remote_failure(remote text, release text, failure_kind text, failure_message text)
  returns boolean language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into remote_failures (name, version, kind, user_id, message)
  select name, version, failure_kind, current_user_id(), failure_message
    from remote_releases where name = remote and version = release
      on conflict (name, version, kind, user_id) do update
     set message = excluded.message, reported_at = excluded.reported_at
  returning true;
end;
