-- Null until the user chooses: an end user then follows their customer.
alter table users add language text check (language in ('en', 'es'));
