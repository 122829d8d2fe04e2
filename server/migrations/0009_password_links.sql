-- One-time links with which a user chooses a password. Only a hash of each token is kept.
create table password_links (
  token_hash text primary key,
  partner_id uuid not null default current_partner_id(),
  user_id uuid not null,
  -- The address that it was mailed to. It stops working if the user's address changes.
  email text not null,
  expires_at timestamptz(3) not null,
  foreign key (partner_id, user_id) references users (partner_id, id) on delete cascade
);
create index on password_links (partner_id, user_id);
call isolate_tenants('password_links', 'user_id = current_user_id()');

create function user_for_password_link(hash text)
  returns table (id uuid, partner_id uuid, customer_id uuid, email text)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select users.id, users.partner_id, users.customer_id, users.email
    from password_links join users on users.id = user_id and lower(users.email) = lower(password_links.email)
   where token_hash = hash and expires_at > now();
end;
