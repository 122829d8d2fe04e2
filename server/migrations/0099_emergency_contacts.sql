-- Who at the customer is told of a call to 911. With none, it is the customer's own address.
alter table customers add emergency_emails text[] not null default '{}';
