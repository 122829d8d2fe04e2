-- Null until someone chooses: the call then ends as it would without Follow-Me, in voicemail if the line has that.
alter table follow_me alter no_answer_destination drop not null, alter no_answer_destination drop default;

alter table follow_me disable trigger touch;
update follow_me set no_answer_destination = null
 where no_answer_destination = 'busy'
   and not exists (
     select from audit_log
      where partner_id = follow_me.partner_id and resource = 'follow_me' and resource_id = follow_me.id
        and before -> 'no_answer_destination' <> after -> 'no_answer_destination');
alter table follow_me enable trigger touch;
