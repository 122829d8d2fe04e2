-- When an invoice, or one of its credit notes, was last mailed.
create table document_mailings (
  document_id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  invoice_id uuid not null,
  sent_at timestamptz(3) not null,
  foreign key (partner_id, invoice_id) references invoices (partner_id, id)
);
create index on document_mailings (invoice_id);
call isolate_tenants('document_mailings');
create index on invoices (partner_id, issued_at);
