-- Anyone can type an address, so only an account whose owner has answered at it keeps it from other resellers. An
-- invitation holds nothing. One who registered has a password and no proof, and holds it only against registrations.
alter table users add self_registered boolean not null default false;

-- Someone who signs in through a provider has no password, but has left other traces.
alter table users disable trigger touch;
update users set invited = true
 where customer_id is not null and password_hash is null
   and id not in (select user_id from sessions)
   and id not in (select user_id from recent_items)
   and id not in (select user_id from audit_log)
   and id not in (select user_id from visits where user_id is not null);
alter table users enable trigger touch;

drop index one_user_per_email;
create unique index one_user_per_email on users (lower(email), partner_id);
create unique index one_account_per_email on users (lower(email), self_registered) where not invited;

-- Everyone at an address, across all partners: the one who has proven it, the one who registered, then the invited.
drop function user_for_sign_in;
create function users_at_address(address text)
  returns table (id uuid, partner_id uuid, customer_id uuid, password_hash text, standing text, is_admitted boolean)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select id, partner_id, customer_id, password_hash,
         case when invited then 'invited' when self_registered then 'registered' else 'proven' end,
         exists (select from admitted_users where admitted_users.id = users.id)
    from users where lower(email) = lower(address)
   order by invited, self_registered, created_at;
end;

-- Where a customer's own sign-in belongs, once someone has used it. This outlasts the user, so that an API key cannot
-- move a sign-in by turning portal access off and on.
create table account_holders (
  customer_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  email text not null,
  -- The user was removed with two-step sign-in on.
  lost_two_step boolean not null,
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
call isolate_tenants('account_holders');
