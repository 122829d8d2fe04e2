import type { Config } from '../../core/config';
import type { JobHandler } from '../../core/jobs/job';
import type { Mailer } from '../../core/mail/Mailer';
import { mailForwardedVoicemail } from './forward';
import { mailForwardFailures } from './forwardFailure';
import type { MailedLinks } from './MailedLinks';
import { mailVoicemailNotices } from './notices';

interface Needs {
  config: Config;
  mailer: Mailer;
  mailedLinks: MailedLinks;
}

export function voicemailJobs({ config: { publicUrl }, mailer, mailedLinks }: Needs): JobHandler[] {
  return [
    mailVoicemailNotices(mailer, mailedLinks, publicUrl),
    mailForwardedVoicemail(mailer, publicUrl),
    mailForwardFailures(mailer, publicUrl),
  ];
}
