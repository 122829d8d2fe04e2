-- What a line's group keeps the caller from changing. That binds the member, and their phone, which acts as its line.
create or replace function locked_settings_of(line uuid) returns text[]
  language sql stable security definer set search_path = pg_catalog, public, pg_temp
  return coalesce(
    (select locked_settings from users join user_groups on user_groups.id = user_group_id
      where phone_line_id = line and users.partner_id = current_partner_id()
        and coalesce(current_user_id(), line) in (users.id, line)),
    '{}');
