-- What tells a failing release from a sound one, and what a team needs to mend it.
alter table remotes
  -- Since when the live release is on trial. Null once it has been gone back to.
  add watched_since timestamptz(3),
  -- The resellers for whose users it has failed, and who get the one before it.
  add withdrawn_for uuid[] not null default '{}';

update remotes set watched_since = now() where percent < 100;

create table remote_uses (
  name text not null,
  version text not null,
  user_id uuid not null,
  reseller_id uuid not null,
  primary key (name, version, user_id),
  foreign key (name, version) references remote_releases
);
call keep_to_operators('remote_uses');

-- A user now counts once for each distinct failure.
alter table remote_failures
  drop constraint remote_failures_pkey,
  drop constraint remote_failures_kind_check,
  add check (kind in ('load', 'render', 'handler', 'promise')),
  add fingerprint text not null default '',
  add route text,
  add frames jsonb not null default '[]',
  -- An outage may have been the cause, so it does not count against the release.
  add is_excused boolean not null default false,
  add primary key (name, version, user_id, kind, fingerprint);
drop function report_remote_failure;

-- Apart from remote_files, which anyone may read.
create table remote_source_maps (
  name text not null,
  version text not null,
  file text not null,
  gzipped bytea not null,
  primary key (name, version, file),
  foreign key (name, version) references remote_releases
);
call keep_to_operators('remote_source_maps');

create table remote_previews (
  digest text primary key,
  name text not null,
  version text not null,
  expires_at timestamptz(3) not null,
  foreign key (name, version) references remote_releases
);
call keep_to_operators('remote_previews');

create table remote_backends (
  name text primary key,
  url text not null
);
call keep_to_operators('remote_backends');

-- The files of this shell and of earlier ones, for the tabs that are open during an upgrade. A name holds its content's hash.
create table shell_files (
  file text primary key,
  gzipped bytea not null,
  -- When a server first started without it.
  replaced_at timestamptz(3)
);
call keep_to_operators('shell_files', anyone_reads => true);

create function has_one_reseller() returns boolean
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select count(*) from (select from partners limit 2) as few) = 1;
