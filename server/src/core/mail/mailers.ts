import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { Problem } from '../http/Problem';
import { isLoopback } from '../loopback';
import { errorCode } from '../StartError';
import { translateMessage } from '../language/translate';
import type { Mail, Mailer } from './Mailer';

const timeLimits = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export function smtpMailer(address: string, from: string): Mailer {
  const url = new URL(address);
  // Mail holds links that sign people in. Only a relay that takes no password can be excused, by its address.
  const isExcused = url.searchParams.get('requireTLS') === 'false' && !url.username && !url.password;
  if (!isLoopback(url) && !isExcused) url.searchParams.set('requireTLS', 'true');

  const transport = createTransport({ url: url.href, ...timeLimits });
  return {
    async send(mail, signal) {
      await transport.sendMail({ ...message(mail, from), signal }).catch((cause: unknown) => {
        throw Object.assign(new Problem(502, reasonOf(cause)), { cause });
      });
    },
  };
}

/** What staff may read: the server's word on their mail, but nothing of the operator's hosts or account. */
function reasonOf(error: unknown): string {
  const { response }: { response?: unknown } = Object(error);
  const isAboutMail = ['EENVELOPE', 'EMESSAGE'].includes(errorCode(error) ?? '');
  return isAboutMail && typeof response === 'string'
    ? `The mail server refused it: ${response}`
    : 'The mail could not be handed to the mail server.';
}

/** Writes each mail to `folder` as an .eml file, which any mail program opens. */
export function outboxMailer(folder: string, from: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return {
    isOutbox: true,
    async send(mail) {
      const { message: content } = await transport.sendMail(message(mail, from));
      const name = `${new Date().toISOString().replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`;
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(join(folder, `.${name}`), content, { mode: 0o600 });
      await rename(join(folder, `.${name}`), join(folder, `${name}.eml`));
    },
  };
}

function message(mail: Mail, from: string): object {
  const { to, sender, replyTo, subject, text, language, attachments, isAutomatic } = mail;
  return {
    // Given as objects, addresses are never parsed, so no name can add a recipient.
    from: { name: sender, address: from },
    to: { name: '', address: to },
    replyTo: replyTo && { name: sender, address: replyTo },
    subject,
    headers: isAutomatic && {
      'Auto-Submitted': 'auto-generated',
      'X-Auto-Response-Suppress': 'OOF, AutoReply',
    },
    text: replyTo ? `${text}\n\n${translateMessage(`For help, write to ${replyTo}.`, language)}` : text,
    attachments: attachments?.map(({ fileName, ...file }) => ({ filename: fileName, ...file })),
  };
}
