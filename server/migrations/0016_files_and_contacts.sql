-- Voicemail, faxes, recordings and logos. They are kept here so that servers hold no state, and one backup has
-- everything. A file never changes; whatever refers to it is what the audit log follows.
create table files (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  -- Null for a file of the partner's own.
  customer_id uuid,
  content_type text not null,
  content bytea not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (partner_id, id),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
-- Audio and scans hardly compress, so trying only costs time.
alter table files alter content set storage external;
create index on files (partner_id, customer_id);
call isolate_tenants('files', 'customer_id = current_customer_id()');

-- A customer's address book.
create table contacts (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null default current_customer_id(),
  name text not null,
  -- E.164, with the plus.
  phone_number text not null,
  company text,
  email text,
  search text generated always as (
    search_key(name) || ' ' || search_key(coalesce(company, '')) || ' ' || search_key(phone_number)) stored,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  constraint contacts_one_name_a_number unique (partner_id, customer_id, phone_number),
  foreign key (partner_id, customer_id) references customers (partner_id, id)
);
call isolate_tenants('contacts', 'customer_id = current_customer_id()');
call track_changes('contacts');

-- What a customer calls the owner of a number, which may be given with or without its plus.
create function contact_name(customer uuid, number text) returns text language sql stable
  return (
    select name from contacts
     where partner_id = current_partner_id() and customer_id = customer and phone_number = '+' || ltrim(number, '+'));
