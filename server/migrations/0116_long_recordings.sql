-- A recording of any length is uploaded, stored and played in parts. A file's own content is its first.
create table file_parts (
  partner_id uuid not null default current_partner_id() references partners,
  file_id uuid not null,
  first_byte bigint not null,
  content bytea not null,
  primary key (file_id, first_byte),
  foreign key (partner_id, file_id) references files (partner_id, id) on delete cascade
);
alter table file_parts alter content set storage external;
call isolate_tenants('file_parts', 'exists (select from files where id = file_id)');
call confine_business_users('file_parts', 'is_own_file(file_id)');

drop function stage_switch_media, staged_switch_media;
alter table switch_media add switch_name text not null default 'default', add first_byte bigint not null default 0,
  drop constraint switch_media_pkey, add primary key (switch_name, id, first_byte);
alter table switch_media alter switch_name set default current_switch();

-- Replaces what was there from this byte on. False if the part would leave a gap.
create function stage_switch_media(media_id text, media_type text, bytes bytea, at_byte bigint) returns boolean
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  if at_byte > 0 and not exists (
    select from switch_media
     where (switch_name, id) = (current_switch(), media_id) and first_byte + octet_length(content) = at_byte) then
    return false;
  end if;
  delete from switch_media where (switch_name, id) = (current_switch(), media_id) and first_byte >= at_byte;
  insert into switch_media (id, content_type, content, first_byte) values (media_id, media_type, bytes, at_byte);
  return true;
end $$;

create function staged_switch_media(media_id text) returns table (content_type text, content bytea, size float8)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select content_type, content,
         (select sum(octet_length(content)) from switch_media where (switch_name, id) = (current_switch(), media_id))
    from switch_media where (switch_name, id, first_byte) = (current_switch(), media_id, 0);
end;

-- Gives a file that has an upload's first part the rest of it.
create function copy_staged_parts(media_id text, file uuid) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  insert into file_parts (file_id, first_byte, content)
  select file, first_byte, content from switch_media where (switch_name, id) = (current_switch(), media_id) and first_byte > 0;
end;

create or replace function discard_switch_media(media_id text) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  delete from switch_media where (switch_name, id) = (current_switch(), media_id);
end;
