-- A sign-in host is a claim, which any number of partners may make, until DNS or the operator proves it.
alter table partners
  add login_host_proven boolean not null default false,
  add constraint only_a_host_is_proven check (login_host is not null or not login_host_proven),
  drop constraint one_partner_per_host;
create unique index one_partner_per_host on partners (login_host) where login_host_proven;

-- An installation's only partner can have taken its host from nobody.
alter table partners disable trigger touch;
update partners set login_host_proven = true where login_host is not null and (select count(*) from partners) = 1;
alter table partners enable trigger touch;

create or replace function brand_for_host(host text)
  returns table (name text, initials text, color text, logo_id uuid, support_email text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select name, initials, color, logo_id, support_email from partners where login_host = host and login_host_proven;
end;

create function partner_of_host(host text) returns uuid
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return (select id from partners where login_host = host and login_host_proven);

create function all_hosts() returns table (host text, proven boolean, partner_id uuid, partner_name text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select login_host, login_host_proven, id, name from partners
   where login_host is not null and current_operator() is not null order by login_host, created_at;
end;
