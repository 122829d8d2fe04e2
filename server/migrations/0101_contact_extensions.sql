alter table customers add phone_extension text;
alter table addresses add phone_extension text;
