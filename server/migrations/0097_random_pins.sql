-- A partner keeps the fixed PIN only if it chose that, which takes turning random PINs off after they were on.
alter table partners alter random_voicemail_pin set default true;
alter table partners disable trigger touch;
update partners set random_voicemail_pin = true
 where not random_voicemail_pin
   and not exists (
     select from audit_log
      where partner_id = partners.id and resource_id = partners.id and action = 'update'
        and after -> 'random_voicemail_pin' = 'false');
alter table partners enable trigger touch;
