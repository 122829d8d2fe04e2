-- Steps that need the server's secret, which the database never has. The next start takes each, once.
create table pending_upgrades (name text primary key);
call keep_to_operators('pending_upgrades');

insert into pending_upgrades
select 'seal PINs'
 where exists (select from voicemail_boxes where not starts_with(pin, 'sealed:'))
    or exists (select from conference_bridges where not starts_with(pin1, 'sealed:') or not starts_with(pin2, 'sealed:'));
