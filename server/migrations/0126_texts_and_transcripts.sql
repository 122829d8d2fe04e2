create index on phone_lines (partner_id) where unconfirmed_settings <> '{}';

alter table voicemail_messages add unique (partner_id, id);

-- Apart from its message, so that the words never reach the audit log.
create table transcripts (
  id uuid primary key,
  partner_id uuid not null default current_partner_id() references partners,
  -- Null until the transcription server has answered.
  text text,
  holds_notices boolean not null default true,
  foreign key (partner_id, id) references voicemail_messages (partner_id, id) on delete cascade
);
call isolate_tenants('transcripts', 'exists (select from voicemail_messages where id = transcripts.id)');

create table sms_senders (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null unique default current_partner_id() references partners,
  number text,
  -- Whoever has told one of these to stop is sent nothing from any of them.
  numbers_used text[] not null default '{}',
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
call isolate_tenants('sms_senders');
call track_changes('sms_senders');

create type text_status as enum
  ('waiting', 'unconfirmed', 'sent', 'delivered', 'simulated', 'failed', 'opted_out', 'limited');

-- A text outlives its voicemail and its line, or deleting those would lift the limits.
create table text_messages (
  id uuid primary key default gen_random_uuid(),
  partner_id uuid not null default current_partner_id() references partners,
  phone_line_id uuid not null,
  voicemail_id uuid not null,
  recipient text not null,
  status text_status not null default 'waiting',
  reason text,
  created_at timestamptz(3) not null default clock_timestamp()
);
create index on text_messages (partner_id, created_at);
create index on text_messages (phone_line_id, recipient, created_at);
call isolate_tenants('text_messages',
  'exists (select from voicemail_boxes where phone_line_id = text_messages.phone_line_id)');
