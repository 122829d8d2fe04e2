alter table phone_lines add column name text;

-- A line without a name of its own goes by its extension's, its user's or its number's, and follows when that changes.
create view line_names with (security_invoker = true) as
  select lines.id, known.name, entry.extension,
         nullif(concat_ws(' · ', known.name, coalesce(entry.extension, main.number_display)), '') as label
    from phone_lines as lines
    left join extensions as entry on entry.partner_id = lines.partner_id and entry.phone_line_id = lines.id
    left join phone_numbers as main on main.phone_line_id = lines.id and main.usage = 'primary_number'
   cross join lateral (
     select coalesce(
       lines.name, entry.display_name,
       (select first_name || ' ' || last_name from users where phone_line_id = lines.id),
       main.friendly_name) as name) as known;

create function line_label(line uuid) returns text
  language sql stable
  return (select label from line_names where id = line);
