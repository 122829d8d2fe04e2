import type { Language } from '../language/languages';

export interface Attachment {
  fileName: string;
  contentType: string;
  content: Buffer;
}

export interface Mail {
  to: string;
  /** The name that it comes from. The address is the server's setting. */
  sender: string;
  /** The partner's support address, which is also named under the text. */
  replyTo?: string;
  subject: string;
  text: string;
  /** That of the text. */
  language: Language;
  attachments?: Attachment[];
  /** Asks autoresponders not to answer it. */
  isAutomatic?: true;
}

/** Call it only from a job, so that mail leaves after its cause has committed, and is tried again if it fails. */
export interface Mailer {
  /** Set when mail is only kept on this server, so that nobody has been told by it. */
  isOutbox?: true;
  send(mail: Mail, signal: AbortSignal): Promise<void>;
}
