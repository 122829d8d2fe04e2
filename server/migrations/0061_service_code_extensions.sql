-- As in `extensionFault`: of the service codes, only 711, 911 and 988 are kept from extensions.
alter table extensions
  drop constraint an_extension_can_be_dialed,
  add constraint an_extension_can_be_dialed
    check (extension ~ '^[0-9]{2,6}$' and extension !~ '^(00|011)|^(711|988|[19]?911)$');
