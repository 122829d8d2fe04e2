alter table customers add column external_id text;
create unique index one_customer_per_external_id on customers (partner_id, external_id)
  where external_id is not null and status <> 'deleted';

create table webhooks (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  url text not null,
  description text,
  events text[] not null,
  enabled boolean not null default true,
  secret text not null,
  former_secret text,
  former_secret_until timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index on webhooks (partner_id);
call isolate_tenants('webhooks');
call track_changes('webhooks', '{secret, former_secret}');

create table events (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  type text not null,
  record_id uuid not null,
  -- A transaction's id alone could come again in a database that a backup was restored to.
  caused_by text not null default pg_current_xact_id() || ' ' || extract(epoch from now()),
  -- What to say of a record that is gone by the time that it is read.
  known jsonb not null,
  -- Written at the first attempt, so that every attempt sends the same.
  body text,
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  unique (record_id, type, caused_by)
);
create index on events (partner_id, created_at);
call isolate_tenants('events');

-- It has no foreign key to its webhook, whose row every writer of the reseller's would then lock.
create table webhook_deliveries (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  webhook_id uuid not null,
  event_id uuid not null,
  status text not null default 'pending' check (status in ('pending', 'delivered', 'failed')),
  attempts integer not null default 0,
  last_attempt_at timestamptz(3),
  next_attempt_at timestamptz(3) default clock_timestamp(),
  response_status integer,
  error text,
  created_at timestamptz(3) not null default clock_timestamp(),
  foreign key (partner_id, event_id) references events (partner_id, id) on delete cascade
);
create index on webhook_deliveries (webhook_id, created_at);
create index on webhook_deliveries (event_id);
call isolate_tenants('webhook_deliveries');

-- Writes an event that someone listens for, with its deliveries and their jobs, once for a record in a transaction.
create function emit_event() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
declare
  partner constant uuid := coalesce(new.partner_id, old.partner_id);
  listeners constant uuid[] := array(select id from webhooks where partner_id = partner and enabled and tg_argv[0] = any (events));
begin
  if listeners = '{}' or tg_op = 'UPDATE' and to_jsonb(old) - 'updated_at' = to_jsonb(new) - 'updated_at' then
    return null;
  end if;

  with event as (
    insert into events (partner_id, type, record_id, known)
    select partner, tg_argv[0], coalesce(new.id, old.id), jsonb_object_agg(key, value)
      from jsonb_each(coalesce(to_jsonb(old), to_jsonb(new)))
     where key in ('id', 'customer_id', 'phone_line_id', 'external_id', 'account_number', 'number')
    on conflict do nothing returning id
  ), delivery as (
    insert into webhook_deliveries (partner_id, webhook_id, event_id)
    select partner, listener, event.id from event, unnest(listeners) as listener returning id, webhook_id
  )
  insert into jobs (partner_id, kind, key, payload)
  select partner, 'webhooks.deliver', webhook_id, jsonb_build_object('id', id, 'webhook_id', webhook_id, 'attempts', 0)
    from delivery;
  return null;
end $$;

create procedure emit_on(target regclass, operation text, event_type text, condition text default 'true') language plpgsql as $$
begin
  execute format('create trigger %I after %s on %s for each row when (%s) execute function emit_event(%L)',
    'emit_' || replace(event_type, '.', '_') || '_on_' || operation, operation, target, condition, event_type);
end $$;

call emit_on('customers', 'insert', 'customer.created');
call emit_on('customers', 'update', 'customer.updated', $$old.status <> 'deleted' and new.status <> 'deleted'$$);
call emit_on('customers', 'update', 'customer.deleted', $$old.status <> 'deleted' and new.status = 'deleted'$$);
call emit_on('customers', 'update', 'customer.restored', $$old.status = 'deleted' and new.status <> 'deleted'$$);
call emit_on('phone_lines', 'insert', 'line.created');
call emit_on('phone_lines', 'update', 'line.updated');
call emit_on('phone_lines', 'delete', 'line.deleted');
call emit_on('phone_numbers', 'insert', 'number.created');
call emit_on('phone_numbers', 'update', 'number.updated', $$new.status <> 'deleted'$$);
call emit_on('phone_numbers', 'insert', 'number.assigned', 'new.customer_id is not null');
call emit_on('phone_numbers', 'update', 'number.assigned', 'new.customer_id is distinct from old.customer_id and new.customer_id is not null');
call emit_on('phone_numbers', 'update', 'number.unassigned', 'old.customer_id is not null and new.customer_id is null');
call emit_on('phone_numbers', 'update', 'number.deleted', $$old.status <> 'deleted' and new.status = 'deleted'$$);
call emit_on('ports', 'update', 'phone.offline', 'old.registered_until is not null and new.registered_until is null');
call emit_on('ports', 'update', 'phone.online', 'old.registered_until is null and new.registered_until is not null');
call emit_on('line_accounts', 'update', 'softphone.offline', 'old.registered_until is not null and new.registered_until is null');
call emit_on('line_accounts', 'update', 'softphone.online', 'old.registered_until is null and new.registered_until is not null');
call emit_on('calls', 'insert', 'call.ended', 'new.ended_at is not null and new.import_id is null');
call emit_on('calls', 'update', 'call.ended', 'old.ended_at is null and new.ended_at is not null');
call emit_on('voicemail_messages', 'insert', 'voicemail.received', 'not is_restoring()');
call emit_on('fax_messages', 'insert', 'fax.received', $$new.direction = 'inbound' and not is_restoring()$$);
call emit_on('fax_messages', 'update', 'fax.delivered', $$old.delivery_status <> 'delivered' and new.delivery_status = 'delivered'$$);
call emit_on('fax_messages', 'update', 'fax.failed', $$old.delivery_status <> 'failed' and new.delivery_status = 'failed'$$);
call emit_on('calling_alerts', 'insert', 'fraud.suspected');
call emit_on('invoices', 'update', 'invoice.finalized', $$old.status = 'draft' and new.status <> 'draft'$$);
call emit_on('invoices', 'update', 'invoice.paid', $$old.status <> 'paid' and new.status = 'paid'$$);
call emit_on('invoices', 'update', 'invoice.voided', $$old.status <> 'void' and new.status = 'void'$$);
call emit_on('invoices', 'update', 'invoice.written_off', $$old.status <> 'uncollectible' and new.status = 'uncollectible'$$);
call emit_on('payments', 'insert', 'payment.received');
call emit_on('payments', 'update', 'payment.refunded', 'new.amount_refunded > old.amount_refunded');
