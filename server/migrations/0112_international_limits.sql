-- Where a customer's lines may call once they are allowed international calling, and for how long each day. Null stands
-- for every country. The default ones are those that offices often call, and where fraud earns little.
alter table customers
  add international_countries text[]
    default '{AT,AU,BE,BR,CH,DE,DK,ES,FI,FR,GB,HK,IE,IL,IN,IT,JP,KR,LU,MX,NL,NO,NZ,PL,PT,SE,SG}',
  add satellite_calling boolean not null default false,
  add international_daily_minutes integer not null default 300 check (international_daily_minutes >= 0);

-- Whoever can call abroad today keeps every country.
alter table customers disable trigger user;
update customers set international_countries = null
 where id in (select customer_id from phone_lines where international_calling);
alter table customers enable trigger user;
