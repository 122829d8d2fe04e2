import type { Config } from '../../core/config';
import type { JobHandler } from '../../core/jobs/job';
import type { Mailer } from '../../core/mail/Mailer';
import type { FileWorkers } from '../../core/workers/FileWorkers';
import { forgetFaxMails } from './mail/copies';
import { mailToSenders } from './mail/notices';
import { mailFaxNotices } from './notices';
import { failOverdueFaxes } from './sending';

interface Needs {
  config: Config;
  mailer: Mailer;
  fileWorkers: FileWorkers;
}

export function faxJobs({ config, mailer, fileWorkers }: Needs): JobHandler[] {
  return [
    mailFaxNotices(mailer, fileWorkers, config.publicUrl),
    failOverdueFaxes(),
    forgetFaxMails(),
    ...mailToSenders(mailer, config),
  ];
}
