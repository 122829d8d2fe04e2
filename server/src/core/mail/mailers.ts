import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Mail, Mailer } from './Mailer';

// Jobs run one at a time, so a mail server that hangs must not hold the others up for long.
const timeLimits = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export function smtpMailer(url: string, from: string): Mailer {
  const transport = createTransport({ url, ...timeLimits });
  return { send: async (mail) => void (await transport.sendMail(message(mail, from))) };
}

/** Writes each mail to `folder` as an .eml file, which any mail program opens. */
export function outboxMailer(folder: string, from: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true });
  return {
    async send(mail) {
      const { message: content } = await transport.sendMail(message(mail, from));
      const name = `${new Date().toISOString().replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`;
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(join(folder, `.${name}`), content, { mode: 0o600 });
      await rename(join(folder, `.${name}`), join(folder, `${name}.eml`));
    },
  };
}

function message({ to, sender, replyTo, subject, text, attachments }: Mail, from: string): object {
  return {
    // Given as objects, addresses are never parsed, so no name can add a recipient.
    from: { name: sender, address: from },
    to: { name: '', address: to },
    replyTo: replyTo && { name: sender, address: replyTo },
    subject,
    text: replyTo ? `${text}\n\nFor help, write to ${replyTo}.` : text,
    attachments: attachments?.map(({ fileName, ...file }) => ({ filename: fileName, ...file })),
  };
}
