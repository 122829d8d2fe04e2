-- A user who has a row here signs in with a code as well as a password.
create table authenticators (
  user_id uuid primary key,
  partner_id uuid not null default current_partner_id(),
  sealed_secret text not null,
  -- The time step of the latest code accepted. Only a later one is accepted next.
  last_step integer not null,
  recovery_hashes text[] not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, user_id) references users (partner_id, id) on delete cascade
);
call isolate_tenants('authenticators', 'user_id = current_user_id()');
