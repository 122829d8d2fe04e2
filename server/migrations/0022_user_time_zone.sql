-- Null while the portal should follow the user's browser.
alter table users add timezone text;
