create table idempotency_keys (
  partner_id uuid not null default current_partner_id() references partners,
  -- A user or an API key, so there is no foreign key.
  user_id uuid not null default current_user_id(),
  key text not null,
  -- The request's digest and its answer. Encrypted, because either may hold a secret.
  sealed text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (partner_id, user_id, key)
);
create index on idempotency_keys (partner_id, created_at);
call isolate_tenants('idempotency_keys', 'user_id = current_user_id()');
