-- A deleted customer's lines stay for the history that names them, but nobody may log in to one.
delete from line_accounts where customer_id in (select id from customers where status = 'deleted');
