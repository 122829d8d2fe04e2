import type { Config } from '../../core/config';
import type { JobHandler } from '../../core/jobs/job';
import type { Mailer } from '../../core/mail/Mailer';
import { textVoicemailNotices } from '../sms/notices';
import type { TextCarriers } from '../sms/TextCarriers';
import { transcribeVoicemail } from '../transcripts/transcribe';
import type { Transcriber } from '../transcripts/Transcriber';
import { mailForwardedVoicemail } from './forward';
import { mailForwardFailures } from './forwardFailure';
import { mailFullNotices } from './fullNotice';
import type { MailedLinks } from './MailedLinks';
import { mailVoicemailNotices } from './notices';

interface Needs {
  config: Config;
  mailer: Mailer;
  mailedLinks: MailedLinks;
  textCarriers: TextCarriers;
  transcriber: Transcriber | undefined;
}

export function voicemailJobs({
  config: { publicUrl },
  mailer,
  mailedLinks,
  textCarriers,
  transcriber,
}: Needs): JobHandler[] {
  return [
    mailVoicemailNotices(mailer, mailedLinks, publicUrl),
    mailFullNotices(mailer, publicUrl),
    ...textVoicemailNotices(textCarriers, mailedLinks, publicUrl),
    ...transcribeVoicemail(transcriber),
    mailForwardedVoicemail(mailer, publicUrl),
    mailForwardFailures(mailer, publicUrl),
  ];
}
