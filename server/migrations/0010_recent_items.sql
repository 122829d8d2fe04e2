create type recent_kind as enum ('customer', 'line', 'device', 'number');

-- What each user last opened. An item that is gone simply finds no name when the list is read.
create table recent_items (
  partner_id uuid not null default current_partner_id(),
  user_id uuid not null default current_user_id(),
  kind recent_kind not null,
  item_id uuid not null,
  opened_at timestamptz(3) not null default clock_timestamp(),
  primary key (user_id, kind, item_id),
  foreign key (partner_id, user_id) references users (partner_id, id) on delete cascade
);
call isolate_tenants('recent_items', 'user_id = current_user_id()');
