alter table partners
  add color text,
  add logo_id uuid,
  add login_host text constraint one_partner_per_host unique,
  add support_email text,
  add default_type customer_type not null default 'personal',
  add default_currency text not null default 'USD',
  add default_language text not null default 'en',
  add default_timezone text not null default 'US/Central',
  add default_country text not null default 'US',
  add default_state text default 'TX',
  add default_portal_access boolean not null default true,
  add random_voicemail_pin boolean not null default false,
  add notification_emails text[] not null default '{}',
  add notification_events text[] not null default '{}',
  add foreign key (id, logo_id) references files (partner_id, id) on delete set null (logo_id);

create function brand_for_host(host text)
  returns table (name text, initials text, color text, logo_id uuid, support_email text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select name, initials, color, logo_id, support_email from partners where login_host = host;
end;

-- A logo is shown before sign-in. No other file can be read this way.
create function public_logo(file_id uuid) returns table (content_type text, content bytea)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select content_type, content from files join partners on partners.logo_id = files.id where files.id = file_id;
end;
