alter table phone_lines add premium_calling boolean not null default false;

alter type call_cost_type add value 'premium';
