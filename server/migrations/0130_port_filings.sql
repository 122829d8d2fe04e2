create type filing_status as enum ('sending', 'cancelling', 'draft', 'filed', 'cancel_pending');

alter table port_orders
  -- Null for an order that is only tracked.
  add filing_status filing_status,
  add filing_details jsonb,
  add filing_error text,
  -- What the carrier's orders are looked up by. Orders that were split from one share it.
  add filing_reference uuid,
  -- Set before the carrier is asked to open an order, so that one whose answer is lost is looked for.
  add filing_sent_at timestamptz(3),
  add carrier_order_id text,
  add carrier_reference text,
  add authorization_file_id uuid,
  add bill_file_id uuid,
  add foreign key (partner_id, authorization_file_id) references files (partner_id, id),
  add foreign key (partner_id, bill_file_id) references files (partner_id, id),
  add constraint a_closed_order_keeps_no_documents
    check (closed_at is null or (authorization_file_id is null and bill_file_id is null));
create index on port_orders (authorization_file_id) where authorization_file_id is not null;
create index on port_orders (bill_file_id) where bill_file_id is not null;
