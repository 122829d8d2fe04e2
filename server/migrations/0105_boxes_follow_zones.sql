-- A voicemail box starts in its customer's time zone, and moves with it unless it was given another.
create function move_voicemail_zones() returns trigger language plpgsql as $$
begin
  update voicemail_boxes set timezone = new.timezone
   where timezone = old.timezone and phone_line_id in (select id from phone_lines where customer_id = new.id);
  return null;
end $$;

create trigger move_voicemail_zones after update of timezone on customers
  for each row when (old.timezone <> new.timezone) execute function move_voicemail_zones();
