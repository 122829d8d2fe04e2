-- A customer or a line that was deleted, and can still be restored. It has that one's id.
create table deletions (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  kind text not null check (kind in ('customer', 'line')),
  name text,
  deleted_by text default current_actor_name(),
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
create index on deletions (partner_id, created_at);
call isolate_tenants('deletions');

-- The rows that a deletion removed or changed, as they were. A migration that reshapes `source` must reshape these too.
create table kept_rows (
  deletion_id uuid not null,
  partner_id uuid not null default current_partner_id() references partners,
  source text not null,
  stored jsonb not null,
  file_id uuid,
  foreign key (partner_id, deletion_id) references deletions (partner_id, id) on delete cascade,
  foreign key (partner_id, file_id) references files (partner_id, id)
);
create index on kept_rows (deletion_id, source);
create index on kept_rows (file_id) where file_id is not null;
call isolate_tenants('kept_rows');

create function spare_kept_file() returns trigger
  language plpgsql security definer set search_path = pg_catalog, public, pg_temp as $$
begin
  return case when exists (select from kept_rows where file_id = old.id) then null else old end;
end $$;
create trigger spare_kept before delete on files for each row execute function spare_kept_file();

-- A message that is put back has not arrived a second time.
create function is_restoring() returns boolean language sql stable
  return coalesce(current_setting('app.restoring', true) = 'on', false);

create or replace trigger count_pages after insert or update of delivery_status, pages on fax_messages for each row
  when (new.pages > 0 and coalesce(new.delivery_status, 'delivered') = 'delivered' and not is_restoring())
  execute function count_fax_pages();

-- Who did what and when stays, and so do the records of money. Only a deletion that is past restoring opens this.
create function erase_audited_values(deletion uuid) returns void
  language sql security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  update audit_log
     set before = case when before is not null then '{}'::jsonb end,
         after = case when after @> '{"status": "deleted"}' then '{"status": "deleted"}' when after is not null then '{}'::jsonb end,
         revert_needs = null
    from deletions
   where deletions.id = deletion and deletions.partner_id = current_partner_id()
     and deletions.created_at <= now() - interval '30 days'
     and (audit_log.partner_id, audit_log.customer_id) = (deletions.partner_id, deletions.customer_id)
     and case kind
       when 'customer' then resource not in (
         'subscriptions', 'charges', 'invoices', 'credit_notes', 'payments', 'suspensions', 'tax_exemptions', 'port_orders')
       else resource_id = deletion
         or phone_line_id = deletion and resource not in ('ports', 'phone_numbers', 'extensions', 'users') end;
end;
