-- A line that has left a business user. Its messages and calls stay the customer's, but are not the next user's.
create table vacated_lines (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  customer_id uuid not null,
  -- The line's user and its phone get nothing older than this. Null once staff have handed the past over.
  history_from timestamptz(3),
  -- The former user's settings are still in force, and go when the next user comes, unless they are handed over.
  has_former_settings boolean not null,
  -- False only of a line that was vacated before leaving one ended its user's SIP logins.
  has_revoked_logins boolean not null default true,
  -- When the settings were last cleared. Mailed links to older messages ended then.
  cleared_at timestamptz(3),
  foreign key (partner_id, customer_id, id) references phone_lines (partner_id, customer_id, id) on delete cascade
);
call isolate_tenants('vacated_lines');

-- The audit log tells which lines have left a user, and when each got the one that it has now.
insert into vacated_lines (id, partner_id, customer_id, history_from, has_former_settings, has_revoked_logins)
select lines.id, lines.partner_id, lines.customer_id, max(entry.created_at),
       not exists (select from users where phone_line_id = lines.id),
       exists (select from users where phone_line_id = lines.id)
  from audit_log as entry
 cross join lateral (values (before ->> 'phone_line_id', true), (after ->> 'phone_line_id', false)) as move (line, is_left)
  join phone_lines as lines on lines.id = move.line::uuid
 where entry.resource = 'users'
 group by lines.id
having bool_or(is_left);

-- Where the caller's view of their line begins. It binds a business user, and a phone, which acts as its line.
create function own_history_from() returns timestamptz
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select history_from from vacated_lines where id = coalesce(own_line_id(), current_user_id())), '-infinity');

create policy own_history on voicemail_messages as restrictive using (created_at >= (select own_history_from()));
create policy own_history on fax_messages as restrictive using (created_at >= (select own_history_from()));
-- Staff stop at the first branch, so that their plans for the call log have no condition on its time.
create policy own_history on calls as restrictive using (
  case when current_customer_id() is null then true else start_time >= (select own_history_from()) end);

create or replace function voicemail_lamps() returns table (line_id uuid, unread integer, heard integer)
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
begin atomic
  select phone_line_id, count(*) filter (where read_at is null), count(read_at)
    from voicemail_messages left join vacated_lines on vacated_lines.id = phone_line_id
   where status = 'new' and created_at >= coalesce(history_from, '-infinity')
   group by phone_line_id;
end;

create trigger tell_switch after insert or update of history_from on vacated_lines
  for each row execute function note_switch_change('lamps');
